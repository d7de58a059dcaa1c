import type { DevtoolsPipe } from '../browser/devtools-pipe.ts';
import { clickToolbarButton, IS_READY, loadExtension } from '../browser/extension.ts';
import { until } from '../until.ts';

async function serviceWorkerTargets(pipe: DevtoolsPipe): Promise<{ targetId: string; url: string }[]> {
  return (await pipe.send('Target.getTargets', { filter: [{ type: 'service_worker' }] })).targetInfos;
}

/** Until its service worker has run, the extension's toolbar button does nothing. */
async function loadAndStartExtension(pipe: DevtoolsPipe, folder: string): Promise<string> {
  const before = new Set((await serviceWorkerTargets(pipe)).map((target) => target.targetId));
  const extensionId = await loadExtension(pipe, folder);
  const { targetId } = await until("the extension's service worker", async () =>
    (await serviceWorkerTargets(pipe)).find(
      (target) => !before.has(target.targetId) && target.url.startsWith(`chrome-extension://${extensionId}/`),
    ),
  );
  const { sessionId } = await pipe.send('Target.attachToTarget', { targetId, flatten: true });
  const worker = pipe.session(sessionId);
  await until("the extension's service worker to be ready", async () => {
    const { result } = await worker.send('Runtime.evaluate', { expression: IS_READY, awaitPromise: true });
    return result.value === true;
  });
  await pipe.send('Target.detachFromTarget', { sessionId });
  return extensionId;
}

/** Gives the extension's id. */
export async function startExtension(pipe: DevtoolsPipe, folder: string): Promise<string> {
  // A kept profile first runs the service worker that it cached last time. Only a reload drops that.
  await loadAndStartExtension(pipe, folder);
  return loadAndStartExtension(pipe, folder);
}

/** Opens a window on `url` with the side panel beside it. */
export async function openInspectorWindow(
  pipe: DevtoolsPipe,
  extensionId: string,
  url: string,
): Promise<void> {
  const { targetId } = await pipe.send('Target.createTarget', { url, forTab: true });
  await clickToolbarButton(pipe, extensionId, targetId);
}

/** A browser that started without a window does not quit with its last one, so that is watched for. */
export async function lastTabClosed(pipe: DevtoolsPipe): Promise<void> {
  const filter = [{ type: 'tab' }];
  await pipe.send('Target.setDiscoverTargets', { discover: true, filter });
  for (;;) {
    const destroyed = new Promise((resolve) => pipe.once('Target.targetDestroyed', resolve));
    const { targetInfos } = await pipe.send('Target.getTargets', { filter });
    // The browser's own hidden pages are "tabs" too, but have no place in a tab strip.
    if (!targetInfos.some((target) => target.embedderData)) return;
    await destroyed;
  }
}
