import type { Locator } from 'playwright';

const GIVE_UP_AFTER = 3000;

/**
 * Starts watching for a text to be added under `root`. The function it returns gives the time, on a
 * clock that all processes share, at which that text had been laid out.
 */
export async function watchFor(
  root: Locator,
  text: string,
  timeout = GIVE_UP_AFTER,
): Promise<() => Promise<number>> {
  const watch = await root.evaluateHandle(
    (element, [wanted, limit]) => {
      const { promise, resolve } = Promise.withResolvers<number>();
      const holdsText = ({ type, target, addedNodes }: MutationRecord): boolean =>
        (type === 'characterData' ? [target] : [...addedNodes]).some((node) =>
          node.textContent?.includes(wanted),
        );
      const observer = new MutationObserver((records) => {
        if (!records.some(holdsText)) return;
        element.getBoundingClientRect();
        resolve(performance.timeOrigin + performance.now());
      });
      observer.observe(element, { subtree: true, childList: true, characterData: true });
      const timer = setTimeout(resolve, limit, Number.POSITIVE_INFINITY);
      const seen = promise.finally(() => {
        observer.disconnect();
        clearTimeout(timer);
      });
      return { seen };
    },
    [text, timeout] as const,
  );
  return async () => {
    const time = await watch.evaluate(({ seen }) => seen);
    await watch.dispose();
    return time;
  };
}

/** From a click, or from typing `input`, to a text being laid out in the same panel. */
export async function timeAction(
  root: Locator,
  control: Locator,
  text: string,
  input?: string,
): Promise<number> {
  const seen = await watchFor(root, text, 30_000);
  const start = await control.evaluate((element: HTMLElement, typed) => {
    const now = performance.timeOrigin + performance.now();
    if (typed === undefined) element.click();
    else Object.assign(element, { value: typed }).dispatchEvent(new Event('input', { bubbles: true }));
    return now;
  }, input);
  return (await seen()) - start;
}
