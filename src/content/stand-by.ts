import { sendToHook } from '../protocol/hook-channel.ts';
import type { BridgeHandle } from '../protocol/port.ts';
import { toolFormsByName } from '../webmcp/forms.ts';
import { createAnnouncer } from './announcer.ts';
import { type Bridge, startBridge } from './bridge.ts';
import { watchHookCount } from './hook-count.ts';
import { findRoot, joinRoot, siblings } from './same-origin.ts';
import { hasNativeApi, isApiAllowed, nativeApi } from './tools/native-api.ts';

/** How often the root frame has the others look for new forms while tools keep changing. */
const LOOK_INTERVAL = 1000;

/**
 * All that runs in a document until a panel connects or a form asks to be a tool. It only listens: the count comes
 * from the hook and the DOM, never from `getTools()`.
 */
export function standBy(): BridgeHandle {
  const lifetime = new AbortController();
  const { signal } = lifetime;
  const root = findRoot();
  const announcer = createAnnouncer(countTools, signal);
  const hookCount = watchHookCount(onRegistration, signal);
  let bridge: Bridge | undefined;
  let hasHeardOfTools = false;
  let isLookDue = false;
  let formCount = 0;

  function start(): Bridge {
    const surroundings = { root, hookCount, hasHeardOfTools: () => hasHeardOfTools };
    bridge ??= startBridge(surroundings, announcer.schedule, lifetime);
    return bridge;
  }

  function toolForms(): Map<string, HTMLFormElement> {
    const hasApi = hasNativeApi() ? isApiAllowed() : hookCount().hasApi;
    return hasApi ? toolFormsByName() : new Map();
  }

  function countTools(): number {
    return bridge?.listedCount() ?? hookCount().tools + toolForms().size;
  }

  function onRegistration(): void {
    announcer.schedule();
    bridge?.refresh();
  }

  function lookForForms(): void {
    if (formCount === 0 && document.forms.length === 0) return;
    const forms = toolForms();
    if (formCount === 0 && forms.size === 0) return;
    formCount = forms.size;
    start().noteForms(forms);
    announcer.schedule();
  }

  /** A burst of changes costs each other frame one look at its start, and one at its end. */
  function onToolChange(): void {
    hasHeardOfTools = true;
    lookForForms();
    if (isLookDue) return;
    isLookDue = true;
    const lookEverywhere = (): void => siblings().forEach((sibling) => void sibling.lookForForms());
    lookEverywhere();
    setTimeout(() => {
      isLookDue = false;
      lookEverywhere();
    }, LOOK_INTERVAL);
  }

  const handle: BridgeHandle = {
    document,
    toolCount: announcer.count,
    formOf: (name) => bridge?.formOf(name),
    lookForForms,
    isReading: () => bridge?.isReading() ?? false,
    onToolFound() {
      hasHeardOfTools = true;
      bridge?.onToolFound();
    },
    stop: () => lifetime.abort(),
  };

  chrome.runtime.onConnect.addListener((port) => {
    if (!signal.aborted && !port.name) start().accept(port);
  });
  if (isApiAllowed()) {
    joinRoot(root, handle);
    if (root === window) nativeApi()?.addEventListener('toolchange', onToolChange, { signal });
  }
  // The hook may still be reporting to the script of an extension that has since been reloaded.
  sendToHook({ type: 'detach' });
  if (hookCount().tools > 0) announcer.schedule();
  lookForForms();
  return handle;
}
