import { LIMITS } from '../core/model/limits.ts';
import { mapReferenceIn } from '../core/source/script-text.ts';
import type { Tab } from '../protocol/tab.ts';

/** Its type is `script` for one that ran, and `sm-script` for an original from a source map. */
type Resource = chrome.devtools.inspectedWindow.Resource & { type?: string };

let listing: Promise<Map<string, Resource>> | undefined;

/** The file that DevTools opens for an address. Those who ask at the same time share one listing. */
export async function resourceAt(url: string): Promise<Resource | undefined> {
  listing ??= new Promise((resolve) =>
    chrome.devtools.inspectedWindow.getResources((all) => {
      listing = undefined;
      resolve(new Map(all.map((resource) => [resource.url, resource])));
    }),
  );
  return (await listing).get(url);
}

async function scriptAt(url: string): Promise<string | undefined> {
  const resource = await resourceAt(url);
  return resource?.type === 'script' ? new Promise((resolve) => resource.getContent(resolve)) : undefined;
}

/**
 * Takes a script from DevTools where it can. DevTools would keep a fetched copy as a second file with the same address,
 * and open that for every link, although no breakpoint can be set in it.
 */
export async function readText(
  tab: Tab,
  ...[documentId, request]: Parameters<Tab['fetchText']>
): ReturnType<Tab['fetchText']> {
  const text = request.kind === 'map' ? undefined : await scriptAt(request.url);
  if (!text || text.length > LIMITS.source.size) return tab.fetchText(documentId, request);
  const script = { text, type: 'text/javascript' };
  if (mapReferenceIn(text)) return script;
  // A header may name the map. DevTools keeps nothing of a request that is cancelled.
  const answer = await tab.fetchText(documentId, { ...request, onlyHeaders: true });
  return 'problem' in answer ? script : { ...answer, ...script };
}
