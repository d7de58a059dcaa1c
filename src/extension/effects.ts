import type { NetworkRequest } from '../core/model/activity.ts';
import { LIMITS } from '../core/model/limits.ts';
import { setRecent } from '../core/util/recent.ts';
import {
  EFFECTS_PORT,
  EFFECTS_SCRIPTS,
  PAGE_TEXT_SCRIPT,
  type TabEffects,
  type WatcherLink,
  type WatcherMessage,
} from '../protocol/effects.ts';
import { subscribe } from './events.ts';

interface Progress {
  requestId: string;
  timeStamp: number;
}

const ASSETS = new Set(['image', 'font', 'stylesheet', 'script', 'media']);

export function tabEffects(tabId: number): TabEffects {
  return {
    async watchDocument(documentId, events, signal) {
      const target = { tabId, documentIds: [documentId] };
      await Promise.all(
        EFFECTS_SCRIPTS.map(({ file, world }) =>
          chrome.scripting.executeScript({ target, files: [file], world, injectImmediately: true }),
        ),
      );
      signal.throwIfAborted();
      const port = chrome.tabs.connect(tabId, { documentId, name: EFFECTS_PORT });
      const { promise, resolve, reject } = Promise.withResolvers<WatcherLink>();
      const close = (): void => port.disconnect();
      signal.addEventListener('abort', close);
      port.onMessage.addListener((message: WatcherMessage) => {
        if (message === 'watching') resolve({ send: (command) => port.postMessage(command) });
        else events.onReport(message);
      });
      port.onDisconnect.addListener(() => {
        signal.removeEventListener('abort', close);
        reject(new Error(chrome.runtime.lastError?.message));
        events.onLost();
      });
      return promise;
    },

    async readPageText(documentId) {
      const where = { target: { tabId, documentIds: [documentId] }, injectImmediately: true };
      await chrome.scripting.executeScript({ ...where, files: [PAGE_TEXT_SCRIPT.file] });
      const [read] = await chrome.scripting.executeScript({
        ...where,
        func: () => globalThis.webmcpPageText?.(),
      });
      return read?.result ?? undefined;
    },

    watchResponses(onProgress, signal) {
      const { onBeforeRequest, onResponseStarted, onBeforeRedirect, onCompleted, onErrorOccurred } =
        chrome.webRequest;
      const filter = { urls: ['<all_urls>'], tabId };
      // Each hop of a redirect is a request of its own, under the same `requestId`.
      const starts = new Map<string, number>();

      function tell(
        { requestId, timeStamp }: Progress,
        facts: Partial<NetworkRequest>,
        hasEnded = true,
      ): void {
        const start = starts.get(requestId);
        if (start === undefined) return;
        if (hasEnded) starts.delete(requestId);
        onProgress(`${requestId} ${start}`, { ...facts, ...(hasEnded && { duration: timeStamp - start }) });
      }

      const onStart = ({ requestId, timeStamp }: Progress): undefined =>
        void setRecent(starts, requestId, timeStamp, LIMITS.activity);
      const onEnd = (event: Progress & { statusCode: number; type: string }): void =>
        tell(event, { status: event.statusCode, isAsset: ASSETS.has(event.type) });
      subscribe(signal, onBeforeRequest, onStart, filter);
      subscribe(
        signal,
        onResponseStarted,
        (event) => tell(event, { status: event.statusCode }, false),
        filter,
      );
      subscribe(signal, onBeforeRedirect, onEnd, filter);
      subscribe(signal, onCompleted, onEnd, filter);
      subscribe(signal, onErrorOccurred, (event) => tell(event, { error: event.error }), filter);
    },
  };
}
