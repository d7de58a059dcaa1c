import { hashRouteOf, routeOf } from '../site/route.ts';
import { plainWordsOf } from '../text/words.ts';
import type { Link } from './outline.ts';

export const PAGES_PER_ROUTE = 3;

const SIGNS_OUT = /\b((sign|log) ?(out|off)|end session|abmelden|connexion|cerrar sesi|uitloggen)\b/;
const VERBS =
  'delete|remove|destroy|purge|clear|reset|revoke|cancel|unsubscribe|subscribe|deactivate|activate|disable|enable|' +
  'disconnect|approve|reject|accept|decline|confirm|toggle|vote|upvote|downvote|unfollow|ban|impersonate|publish|' +
  'unpublish|restore|restart|resend|refund|buy|pay|empty|add to|mark (all|as|read|unread)|switch (to|user|account)';
const CHANGES = new RegExp(`\\b(${VERBS})\\b`);
/** A label that orders something begins with its verb. Further in, the word is part of a title. */
const ORDERS = new RegExp(`^(${VERBS}|close|archive|send|follow|like|leave)\\b`);
const ONE_TIME_KEY = /nonce|csrf|xsrf|token|sesskey/i;
const FILE =
  /\.(pdf|zip|gz|tgz|dmg|exe|csv|txt|md|json|xml|rss|ics|docx?|xlsx?|png|jpe?g|gif|webp|avif|svg|mp[34]|webm|js|css)$/i;

/** Whether merely opening the link could sign out or change something. It errs toward yes. */
export function mayChangeSomething({ url, text, acts }: Link): boolean {
  const { pathname, search, hash, searchParams } = new URL(url);
  // A local file's folders are the person's, and say nothing about the link.
  const path = url.startsWith('file:') ? pathname.slice(pathname.lastIndexOf('/')) : pathname;
  const [address, label] = [plainWordsOf(`${path} ${search} ${hash}`), plainWordsOf(text)];
  return (
    acts ||
    SIGNS_OUT.test(`${address} | ${label}`) ||
    CHANGES.test(address) ||
    ORDERS.test(label) ||
    [...searchParams.keys()].some((key) => ONE_TIME_KEY.test(key))
  );
}

/** An ordinary fragment leads to the same page. */
const pageKey = (url: string): string => (hashRouteOf(url) ? url : (url.split('#')[0] ?? url));
const routeKey = (url: string): string => new URL(url).origin + routeOf(url);

/** What the addresses of one site begin with: its origin, or a local file's folder. */
const rootOf = (url: string): string =>
  new URL(url.startsWith('file:') ? '.' : '/', url).href.replace(/\/\/[^/]*@/, '//');

/** Which pages a crawl opens. */
export interface Frontier {
  /** Takes the site of this address into the crawl. */
  include(url: string): void;
  isOnSite(url: string): boolean;
  /** The addresses among a page's links that are to be opened. `landed` is where that page turned out to be. */
  take(landed: string, links: readonly Link[]): string[];
  /** Links that were left alone since they may change something. */
  readonly unsafe: ReadonlySet<string>;
  /** Links that were left once `maxPages` was reached. */
  readonly pastLimit: ReadonlySet<string>;
}

export function createFrontier(addresses: readonly string[], maxPages: number): Frontier {
  const roots = new Set(addresses.map(rootOf));
  const seen = new Set<string>();
  const perRoute = new Map<string, number>();
  const [unsafe, pastLimit] = [new Set<string>(), new Set<string>()];
  let pages = 0;

  function claim(url: string): void {
    pages++;
    seen.add(pageKey(url));
    perRoute.set(routeKey(url), (perRoute.get(routeKey(url)) ?? 0) + 1);
  }
  addresses.forEach(claim);

  const isOnSite = (url: string): boolean =>
    /^(https?|file):/.test(url) &&
    URL.canParse(url) &&
    [...roots].some((root) => rootOf(url).startsWith(root));

  return {
    unsafe,
    pastLimit,
    isOnSite,
    include: (url) => void roots.add(rootOf(url)),
    take(landed, links) {
      seen.add(pageKey(landed));
      const fresh = links.filter(
        ({ url }) => isOnSite(url) && !seen.has(pageKey(url)) && !FILE.test(new URL(url).pathname),
      );
      // One link may be an icon with no words, and another to the same address say "Delete".
      for (const link of fresh) if (mayChangeSomething(link)) unsafe.add(pageKey(link.url));
      return fresh.flatMap(({ url }) => {
        const key = pageKey(url);
        if (unsafe.has(key) || seen.has(key) || (perRoute.get(routeKey(url)) ?? 0) >= PAGES_PER_ROUTE)
          return [];
        if (pages >= maxPages) pastLimit.add(key);
        else claim(url);
        return pastLimit.has(key) ? [] : url;
      });
    },
  };
}
