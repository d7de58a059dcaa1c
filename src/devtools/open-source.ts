import type { SourceLocation } from '../core/model/stack.ts';
import type { Place } from '../core/source/place.ts';

/** False if DevTools has no such file. */
function openResource({ url, line, column }: SourceLocation): Promise<boolean> {
  return new Promise((resolve) =>
    chrome.devtools.panels.openResource(url, line - 1, column - 1, (status?: { isError?: boolean }) =>
      resolve(!status?.isError),
    ),
  );
}

/** Opens the original file in Sources, or else the same statement in the script that ran. */
export async function openSource(place: Place): Promise<void> {
  const { url, generated } = place;
  // Vite's development server gives a compiled file its original's address, and DevTools then opens the compiled one.
  const sharesAddress = generated?.url.split('?')[0] === url;
  const isOpen = !sharesAddress && (await openResource(place));
  if (!isOpen && generated) await openResource(generated);
}
