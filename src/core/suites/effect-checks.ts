import type { PageChange, TextChange } from '../effects/page-changes.ts';
import { MASK } from '../model/frame.ts';
import { placedText, showsText, type TextCheck } from './page-check.ts';

const MAX_OFFERS = 12;

function textsOf({ kind, place }: TextChange, side: string): string[] {
  // A long text is cut, and what is left of it is still on the page.
  const lines = side.split('\n').map((line) => line.replace(/^…|…$/g, '').trim());
  const readable = lines.filter((line) => line !== '' && line !== MASK);
  if (lines.length > 1 || side.includes('…')) return readable;
  return readable.map((line) => placedText(place, line, kind === 'control') ?? line);
}

/** The page checks that would have failed had a call not made these changes. */
export function checksForChanges(changes: readonly PageChange[], isNewScreen = false): TextCheck[] {
  const all = changes.flatMap((change) => (change.kind === 'list' ? change.details : change));
  const [before, after] = [
    all.flatMap((change) => textsOf(change, change.before)),
    all.flatMap((change) => textsOf(change, change.after)),
  ];
  // Text that only moved or grew tells nothing.
  const missingFrom = (others: string[], texts: string[]): string[] =>
    [...new Set(texts)].filter((text) => !others.some((other) => showsText(other, text)));
  const shown = missingFrom(before, after);
  // The last screen's heading is often still there, as a link in the menu.
  const hidden = isNewScreen ? [] : missingFrom(after, before);
  const shownCount = Math.max(MAX_OFFERS / 2, MAX_OFFERS - hidden.length);
  return [
    ...shown.slice(0, shownCount).map((text) => ({ kind: 'shows' as const, text })),
    ...hidden.map((text) => ({ kind: 'hides' as const, text })),
  ].slice(0, MAX_OFFERS);
}
