import type { Place } from '../core/source/place.ts';
import { resourceAt } from './resources.ts';

/** Opens the original file in Sources, or else the same statement in the script that ran. */
export async function openSource(place: Place): Promise<void> {
  // Vite's development server gives a compiled file its original's address, unless it was edited before the page
  // loaded. DevTools then opens the compiled one, and has no other address for the original.
  const hasOriginal = (await resourceAt(place.url))?.type === 'sm-script';
  const { url, line, column } = hasOriginal ? place : (place.generated ?? place);
  chrome.devtools.panels.openResource(url, line - 1, column - 1, () => {});
}
