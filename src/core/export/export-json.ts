import { prettyJson } from '../json/json.ts';
import { splitHidden } from '../text/hidden-characters.ts';

const escapeUnits = (text: string): string =>
  text.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** JSON for an editor or for outside the panel. Hidden characters are escaped, so they show and yet parse back the same. */
export function exportJson(value: unknown): string {
  return splitHidden(prettyJson(value))
    .map(({ text, hidden }) => (hidden ? escapeUnits(text) : text))
    .join('');
}
