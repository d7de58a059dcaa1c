import { isJsonObject, parseJson } from '../json/json.ts';
import { MASKED, type Mask } from '../secrets/secrets.ts';
import type { ConsoleMessage, Effects, NavigationTarget, RequestEffect } from './effects.ts';
import type { ListChange, PageChange, TextChange } from './page-changes.ts';

export type ExportedChange =
  Omit<TextChange, 'target'> | (Omit<ListChange, 'target' | 'details'> & { details: ExportedChange[] });

export interface ExportedEffects {
  page?: ExportedChange[];
  console?: ConsoleMessage[];
  requests?: (Pick<RequestEffect, 'method' | 'address' | 'status' | 'error'> & {
    startMs: number;
    durationMs?: number;
  })[];
  navigations: { target: NavigationTarget; address: string; startMs: number }[];
  tools: Effects['tools'];
  incomplete?: boolean;
}

const tenths = (milliseconds: number): number => Math.round(milliseconds * 10) / 10;

/** A label makes a secret of its value as a key does, so the two are masked together as JSON. */
function maskLabelled(text: string, label: string | undefined, mask: Mask): string {
  if (!text || !label) return mask(text);
  const masked = parseJson(mask(JSON.stringify({ [label]: text })));
  return isJsonObject(masked) ? String(Object.values(masked)[0]) : MASKED;
}

function exportChange({ target: _target, ...change }: PageChange, mask: Mask): ExportedChange {
  const place = change.place.map((label) => mask(label));
  if (change.kind === 'list')
    return { ...change, place, details: change.details.map((detail) => exportChange(detail, mask)) };
  const hide = (text: string): string => maskLabelled(text, change.place.at(-1), mask);
  return { ...change, place, before: hide(change.before), after: hide(change.after) };
}

/** A call's effects as they are written out. What was not watched has no key. */
export function exportEffects({ page, hasNetwork, ...effects }: Effects, mask: Mask): ExportedEffects {
  const requests = effects.requests.map(({ start, method, address, status, error, duration }) => ({
    method,
    address: mask(address),
    status,
    error,
    startMs: tenths(start),
    durationMs: duration && tenths(duration),
  }));
  const isIncomplete = page && (page.cutShort !== undefined || page.moreChanges + page.moreMessages > 0);
  return {
    page: page?.changes.map((change) => exportChange(change, mask)),
    console: page?.messages.map((message) => ({ ...message, text: mask(message.text) })),
    requests: hasNetwork ? requests : undefined,
    navigations: effects.navigations.map(({ start, target, address }) => ({
      target,
      address: mask(address),
      startMs: tenths(start),
    })),
    tools: effects.tools,
    incomplete: isIncomplete || undefined,
  };
}
