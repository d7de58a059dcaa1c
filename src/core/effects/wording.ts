import { formatCount, plural } from '../text/format.ts';
import type { Effects, NavigationTarget, RequestEffect } from './effects.ts';
import type { ListChange } from './page-changes.ts';

const NAMED_TOOLS = 6;

export const NAVIGATION_VERBS: Record<NavigationTarget, string> = {
  route: 'Changed route to',
  top: 'Navigated to',
  'own-frame': 'Navigated its own frame to',
  'other-frame': 'Navigated another frame to',
  'new-tab': 'Opened a new tab at',
};

/** `8 → 3 items (5 removed)`. */
export function describeList(list: Omit<ListChange, 'target' | 'details'>): string {
  const { itemsBefore, itemsAfter, added, removed, changed } = list;
  const parts = Object.entries({ added, removed, changed })
    .filter(([, count]) => count > 0)
    .map(([verb, count]) => `${formatCount(count)} ${verb}`);
  if (list.isReordered) parts.push('reordered');
  const from = itemsBefore === itemsAfter ? '' : `${formatCount(itemsBefore)} → `;
  return `${from}${plural(itemsAfter, 'item')} (${parts.join(', ')})`;
}

/** `Registered a, b` and `Removed 12 tools`. */
export function describeTools({ added, changed, removed }: Effects['tools']): string[] {
  return Object.entries({ Registered: added, Redefined: changed, Removed: removed })
    .filter(([, names]) => names.length > 0)
    .map(
      ([verb, names]) =>
        `${verb} ${names.length > NAMED_TOOLS ? plural(names.length, 'tool') : names.join(', ')}`,
    );
}

export function hasFailed({ status = 0, error }: RequestEffect): boolean {
  return status >= 400 || (error !== undefined && error !== 'net::ERR_ABORTED');
}
