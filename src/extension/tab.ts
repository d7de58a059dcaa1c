import type { Tab } from '../protocol/tab.ts';
import { watchActivity } from './activity.ts';
import { watchDocuments } from './documents.ts';
import { subscribe } from './events.ts';
import { linkFrame } from './frame-link.ts';
import { watchNavigations } from './navigations.ts';
import { createScriptRequests } from './script-requests.ts';

async function whenLoaded(tabId: number, signal: AbortSignal): Promise<string | undefined> {
  const { promise: loaded, resolve } = Promise.withResolvers<unknown>();
  const done = new AbortController();
  signal.addEventListener('abort', resolve, done);
  subscribe(done.signal, chrome.tabs.onUpdated, (id, { status }) => {
    if (id === tabId && status === 'complete') resolve(undefined);
  });
  try {
    if ((await chrome.tabs.get(tabId)).status === 'loading' && !signal.aborted) await loaded;
  } finally {
    done.abort();
  }
  return (await chrome.webNavigation.getFrame({ tabId, frameId: 0 }))?.documentId;
}

/** A tab of this browser, through the extension's APIs. */
export function browserTab(id: number): Tab {
  const scriptRequests = createScriptRequests(id);
  return {
    id,
    watchDocuments(events, signal) {
      scriptRequests.watch(signal);
      return watchDocuments(id, events, signal);
    },
    connect: (document, events) => linkFrame(id, document, events),
    watchNavigations: (events, signal) => watchNavigations(id, events, signal),
    watchActivity: (events, signal) => watchActivity(id, events, signal),
    effects: async () => (await import('./effects.ts')).tabEffects(id),
    joinPanels(receive, signal, topic = 'timeline') {
      const channel = new BroadcastChannel(`${topic} ${id}`);
      channel.addEventListener('message', ({ data }) => receive(data));
      signal.addEventListener('abort', () => channel.close());
      return (message) => channel.postMessage(message);
    },
    async listScripts(documentId) {
      const loaded = await (await import('./scripts.ts')).listScripts(id, documentId);
      return { ...loaded, scripts: [...loaded.scripts, ...scriptRequests.of(documentId)] };
    },
    fetchText: async (documentId, request) =>
      (await import('./scripts.ts')).fetchText(id, documentId, request),
    address: async () => (await chrome.tabs.get(id)).url ?? '',
    goTo: async (url) => void (await chrome.tabs.update(id, { url })),
    async evaluate(documentId, func, args) {
      const target = { tabId: id, documentIds: [documentId] };
      const [answer] = await chrome.scripting.executeScript({ target, func, args, injectImmediately: true });
      return (answer?.result ?? undefined) as Awaited<ReturnType<typeof func>> | undefined;
    },
    whenLoaded: (signal) => whenLoaded(id, signal),
  };
}
