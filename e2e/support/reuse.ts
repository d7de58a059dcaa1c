import type { Page } from '@playwright/test';

/** What these do to a page cannot be undone from outside the test. */
const LASTING_METHODS = [
  'addInitScript',
  'addLocatorHandler',
  'emulateMedia',
  'exposeBinding',
  'exposeFunction',
  'routeWebSocket',
  'setExtraHTTPHeaders',
  'setViewportSize',
] as const;

/** Calls `changed` when the page is no longer fit for another test. */
export function onLastingChange(page: Page, changed: () => void): void {
  page.once('crash', changed);
  for (const name of LASTING_METHODS) {
    const original = page[name] as (...args: unknown[]) => unknown;
    const watched = (...args: unknown[]): unknown => {
      changed();
      return original.apply(page, args);
    };
    Object.assign(page, { [name]: watched });
  }
}

export function removeTestListeners(emitter: Page | ReturnType<Page['context']>): void {
  const events = emitter as unknown as NodeJS.EventEmitter;
  // Playwright itself listens for these two.
  for (const event of events.eventNames()) {
    if (event !== 'close' && event !== 'crash') events.removeAllListeners(event);
  }
}
