import type { ModelContextApi } from '../webmcp/api.ts';
import { findProperty, intercept, quietly } from '../webmcp/intercept.ts';
import { watchFormResponses, watchPageCalls } from './executions.ts';
import { watchRegistration } from './registrations.ts';
import { removeByName } from './registry.ts';
import type { FoundApi } from './relay.ts';
import { report } from './reporter.ts';
import { watchWait } from './waits.ts';

const { captureStackTrace } = Error;

let hasNative = false;
let nativeGetter: unknown;
let nativePrototype: object | undefined;
/** What the page put in place of, or in front of, the browser's API. */
let polyfill: ModelContextApi | undefined;
let polyfillFeedsNative = false;
let areFormsWatched = false;

const isNativeGetter = (descriptor?: PropertyDescriptor): boolean =>
  descriptor?.get !== undefined &&
  /^function get modelContext\(\) \{ \[native code\]/.test(`${descriptor.get}`);

/** Never reads the browser's own getter, which is not safe this early or in a detached document. */
function findPolyfill(): ModelContextApi | undefined {
  for (const host of hasNative ? [document] : [document, navigator]) {
    const descriptor = findProperty(host, 'modelContext')?.[1];
    if (!descriptor || (hasNative && descriptor.get === nativeGetter)) continue;
    const api = host.modelContext;
    // An element named "modelContext" shows up here too.
    if (api && ('registerTool' in api || 'getTools' in api)) return api;
  }
  return undefined;
}

function watch(api: object, isNative: boolean): void {
  const isOutermost = (): boolean => !polyfill || api === polyfill;
  intercept(api, 'registerTool', function onRegister(original, receiver, args) {
    const callSite = {};
    captureStackTrace(callSite, onRegister);
    // A polyfill that arrived in the same script as this call has not been noticed yet.
    discoverApi();
    if (isNative && polyfill && !polyfillFeedsNative) {
      polyfillFeedsNative = true;
      reportApi();
    }
    return watchRegistration(original, receiver, args, {
      callSite,
      isNative,
      firstHand: isOutermost(),
    });
  });
  intercept(api, 'unregisterTool', (original, receiver, args) => {
    removeByName(args[0]);
    return Reflect.apply(original, receiver, args);
  });
  // A wrapper passes each call on to the API behind it, and that is still one call.
  intercept(api, 'executeTool', (original, receiver, args) =>
    isOutermost() ? watchPageCalls(original, receiver, args) : Reflect.apply(original, receiver, args),
  );
  if (areFormsWatched) watchForms();
}

/** Left until the content script asks, since most pages have no form tool. */
export function watchForms(): void {
  areFormsWatched = true;
  intercept(SubmitEvent.prototype, 'respondWith', watchFormResponses(hasNative));
}

export function reportApi(): void {
  if (polyfill) {
    const canList = typeof polyfill.getTools === 'function';
    report({ type: 'api', kind: polyfillFeedsNative ? 'wrapper' : 'polyfill', canList });
  } else if (hasNative && !isSeenByBridge) {
    report({ type: 'api', kind: 'native', canList: true });
  }
}

/** An API that was there before the page's first script is there for the content script too. */
const isSeenByBridge = !document.head && 'modelContext' in document;

export const hasApi = (): boolean => hasNative || polyfill !== undefined;

export const mayHaveMissedTools = (): boolean => hasNative && !isSeenByBridge;

export function discoverApi(): void {
  quietly(() => {
    const descriptor = hasNative
      ? undefined
      : Object.getOwnPropertyDescriptor(Document.prototype, 'modelContext');
    if (isNativeGetter(descriptor)) {
      hasNative = true;
      nativeGetter = descriptor?.get;
      nativePrototype = Reflect.get(globalThis, 'ModelContext').prototype;
      watch(nativePrototype as object, true);
      reportApi();
    }
    const found = findPolyfill();
    if (found && found !== polyfill) {
      polyfill = found;
      watch(found, false);
      reportApi();
    }
    // A page can supply this one method to a browser that has all the others.
    for (const api of [nativePrototype, polyfill]) if (api) intercept(api, 'waitForToolsUntil', watchWait);
  });
}

/** An old polyfill stands on `navigator` alone. One that also serves `document`, or a mere alias, is fine. */
export function reportLegacyApi(): void {
  quietly(() => {
    const descriptor = findProperty(navigator, 'modelContext')?.[1];
    if (!descriptor || isNativeGetter(descriptor) || (polyfill && document.modelContext === polyfill)) return;
    if (!navigator.modelContext || navigator.modelContext === document.modelContext) return;
    report({ type: 'legacy-api' });
  });
}

export function currentApi(): FoundApi | undefined {
  if (polyfill) return { api: polyfill, isNative: false };
  return hasNative && document.modelContext ? { api: document.modelContext, isNative: true } : undefined;
}

/**
 * A trial token or a polyfill can bring the API at any point while the page loads. These moments
 * fall between its scripts. Afterwards the content script asks, and only while a panel is open.
 */
export function watchForApi(): void {
  if (document.readyState === 'complete') return;
  document.addEventListener('load', discoverApi, true);
  const observer = hasNative ? undefined : observeParsing();
  const finish = (): void => {
    observer?.disconnect();
    document.removeEventListener('load', discoverApi, true);
    discoverApi();
  };
  addEventListener('load', finish, { once: true });
}

/** An observer is told of the nodes before a script just ahead of running it. */
function observeParsing(): MutationObserver {
  const observer = new MutationObserver(() => {
    observeChildren();
    discoverApi();
  });
  const observeChildren = (): void => {
    for (const parent of [document.documentElement, document.head, document.body]) {
      // Elements that are named "head" or "body" can put a collection here.
      if (parent) quietly(() => observer.observe(parent, { childList: true }));
    }
  };
  observeChildren();
  return observer;
}
