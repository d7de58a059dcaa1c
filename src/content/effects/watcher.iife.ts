// Injected into the isolated world of inspected documents that have tools. It must export nothing.
import { EFFECTS_PORT, type WatcherCommand } from '../../protocol/effects.ts';
import { highlightTarget } from './targets.ts';
import { createWatcher } from './watcher.ts';

// Each panel injects this. A frame keeps its window when it leaves its first blank document.
if (globalThis.webmcpEffects?.document !== document) {
  const ports = new Set<chrome.runtime.Port>();
  const watcher = createWatcher((report) => {
    for (const port of ports) port.postMessage(report);
  });
  const handle = { document, onCall: undefined } as NonNullable<typeof globalThis.webmcpEffects>;
  globalThis.webmcpEffects = handle;

  const drop = (port: chrome.runtime.Port): void => {
    ports.delete(port);
    highlightTarget();
    if (ports.size > 0) return;
    handle.onCall = undefined;
    navigation.removeEventListener('currententrychange', watcher.prepare);
    watcher.stop();
  };

  chrome.runtime.onConnect.addListener((port) => {
    if (port.name !== EFFECTS_PORT || globalThis.webmcpEffects !== handle) return;
    ports.add(port);
    port.onMessage.addListener((command: WatcherCommand) =>
      command === 'prepare' ? watcher.prepare() : highlightTarget(command.target, command.scroll),
    );
    port.onDisconnect.addListener(drop);
    handle.onCall = watcher.onCall;
    navigation.addEventListener('currententrychange', watcher.prepare);
    watcher.prepare();
    port.postMessage('watching');
  });
}
