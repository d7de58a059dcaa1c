export interface SplitChange {
  start: string;
  removed: string;
  added: string;
  end: string;
}

/** What two texts share at each end, in whole words, and what differs between. */
export function splitChange(before: string, after: string): SplitChange {
  const [old, current] = [before.split(/(\s)/), after.split(/(\s)/)];
  const shortest = Math.min(old.length, current.length);
  let start = 0;
  while (start < shortest && old[start] === current[start]) start++;
  let end = 0;
  while (start + end < shortest && old.at(-1 - end) === current.at(-1 - end)) end++;
  return {
    start: old.slice(0, start).join(''),
    removed: old.slice(start, old.length - end).join(''),
    added: current.slice(start, current.length - end).join(''),
    end: old.slice(old.length - end).join(''),
  };
}

/** Cuts between words, so that no part of a secret is left where a mask would not know it. */
export function clip(text: string, size: number): string {
  if (text.length <= size) return text;
  const head = text.slice(0, size + 1);
  const gap = Math.max(head.lastIndexOf(' '), head.lastIndexOf('\n'));
  return `${text.slice(0, gap > 0 ? gap : size).toWellFormed()}…`;
}

/** Both texts, cut to about `size` around the first word that differs. */
export function excerpts(before: string, after: string, size: number): { before: string; after: string } {
  if (before.length <= size && after.length <= size) return { before, after };
  const { start } = splitChange(before, after);
  const lead = Math.floor(size / 4);
  const from = start.length > lead ? start.indexOf(' ', start.length - lead) + 1 || start.length : 0;
  const cut = (text: string): string => (from > 0 ? '…' : '') + clip(text.slice(from), size);
  return { before: cut(before), after: cut(after) };
}
