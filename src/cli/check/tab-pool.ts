import type { HeadlessSession } from '../browser/headless-session.ts';
import type { HeadlessTab } from '../browser/headless-tab.ts';

/** Lends a tab to `use`, which says whether the tab is fit for another page. */
export type TabPool = <Result>(
  use: (tab: HeadlessTab) => Promise<Result>,
  isReusable: (result: Result) => boolean,
) => Promise<Result>;

/** At most `size` tabs at work, which are opened only as they are needed. Borrowers are served in order. */
export function createTabPool(session: Pick<HeadlessSession, 'newTab'>, size: number): TabPool {
  const idle: HeadlessTab[] = [];
  const waiting: (() => void)[] = [];
  let free = size;

  return async (use, isReusable) => {
    if (free > 0) free--;
    else await new Promise<void>((resolve) => waiting.push(resolve));
    try {
      const tab = idle.pop() ?? (await session.newTab());
      const result = await use(tab);
      if (isReusable(result)) idle.push(tab);
      else await tab.close();
      return result;
    } finally {
      const next = waiting.shift();
      if (next) next();
      else free++;
    }
  };
}
