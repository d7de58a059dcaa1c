import { FROM_HOOK, type HookCommand, listen, post, TO_HOOK } from '../protocol/hook-channel.ts';
import type { BridgeHandle } from '../protocol/port.ts';
import { type Bridge, startBridge } from './bridge.ts';

/** All that runs in a document until it has a tool, the hook has news, or a panel connects. */
export function standBy(): BridgeHandle {
  // Reading modelContext on a detached document can crash the tab.
  const api = document.defaultView ? document.modelContext : undefined;
  const lifetime = new AbortController();
  let bridge: Bridge | undefined;
  let isStarted = false;

  function start(): void {
    if (isStarted || lifetime.signal.aborted) return;
    isStarted = true;
    bridge = startBridge(api, lifetime);
  }

  chrome.runtime.onConnect.addListener((port) => {
    start();
    if (!lifetime.signal.aborted) bridge?.accept(port);
  });
  api?.addEventListener('toolchange', start, { once: true });
  // A refusal is of interest only to a panel, which will ask again.
  api?.getTools().then(
    (tools) => tools.length > 0 && start(),
    () => {},
  );
  listen(FROM_HOOK, start, { once: true });
  post(TO_HOOK, { type: 'stand-by' } satisfies HookCommand);

  return {
    document,
    toolCount: () => bridge?.toolCount() ?? 0,
    formOf: (name) => bridge?.formOf(name),
    stop: () => lifetime.abort(),
  };
}
