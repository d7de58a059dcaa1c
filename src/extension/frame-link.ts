import type { FrameStatus } from '../core/model/frame.ts';
import { describeError } from '../core/text/format.ts';
import { joinLongResults } from '../protocol/long-results.ts';
import type { FrameLink, LinkEvents } from '../protocol/tab.ts';
import { injectContentScripts } from './inject.ts';

const SLOW_LOAD = 500;

/** The browser words a crashed page just like a forbidden one, so the permission decides. */
async function statusAfterFailure(url: string, detail = ''): Promise<FrameStatus> {
  const isPermitted = await chrome.permissions.contains({ origins: [url] }).catch(() => false);
  const isRestricted =
    /cannot be scripted|policy/i.test(detail) || (/cannot access/i.test(detail) && !isPermitted);
  return isRestricted ? { access: 'restricted', detail } : { access: 'disconnected' };
}

/** A direct port to one document's content script, which is started first if it is missing. */
export function linkFrame(
  tabId: number,
  { documentId, url }: { documentId: string; url: string },
  events: LinkEvents,
): FrameLink {
  let port: chrome.runtime.Port | undefined;
  let isConnected = false;
  let isClosed = false;
  let scriptCheck: 'due' | 'running' | 'done' = 'due';

  async function giveUp(detail: string | undefined): Promise<void> {
    const status = await statusAfterFailure(url, detail);
    if (!isClosed && !port) events.onUnreachable(status);
  }

  /** A page that streams can have tools long before its end. Once it has the API, an early start is safe. */
  async function startEarlyIfSlow(): Promise<void> {
    const target = { tabId, documentIds: [documentId] };
    const hasApi = {
      target,
      world: 'MAIN',
      injectImmediately: true,
      func: () => 'modelContext' in document,
    } as const;
    try {
      for (;;) {
        await new Promise((resolve) => setTimeout(resolve, SLOW_LOAD));
        if (isClosed || isConnected || scriptCheck !== 'running') return;
        if ((await chrome.scripting.executeScript(hasApi))[0]?.result) break;
      }
      await injectContentScripts(target, { immediately: true });
      connect();
    } catch {
      // The ordinary attempt fails too, and says why.
    }
  }

  async function ensureScript(): Promise<void> {
    scriptCheck = 'running';
    const target = { tabId, documentIds: [documentId] };
    try {
      void startEarlyIfSlow();
      // This waits for a loading document, by which time the manifest's script has run.
      const [probe] = await chrome.scripting.executeScript({
        target,
        func: () => 'webmcpBridge' in globalThis,
      });
      if (!probe?.result) await injectContentScripts(target);
      scriptCheck = 'done';
      connect();
    } catch (error) {
      scriptCheck = 'due';
      await giveUp(describeError(error));
    }
  }

  function connect(): void {
    if (isClosed || port) return;
    const wasChecked = scriptCheck === 'done';
    port = chrome.tabs.connect(tabId, { documentId });
    port.onMessage.addListener(
      joinLongResults((updates) => {
        isConnected = true;
        events.onUpdates(updates);
      }),
    );
    port.onDisconnect.addListener(() => {
      const reason = chrome.runtime.lastError?.message;
      port = undefined;
      if (isConnected) events.onLost();
      else if (wasChecked) void giveUp(reason);
      else if (scriptCheck === 'done') connect();
      else if (scriptCheck === 'due') void ensureScript();
    });
  }

  connect();

  return {
    get isConnected() {
      return isConnected;
    },
    connect,
    send(command) {
      if (!isConnected || !port || !chrome.runtime.id) return false;
      port.postMessage(command);
      return true;
    },
    close() {
      isClosed = true;
      port?.disconnect();
      port = undefined;
    },
  };
}
