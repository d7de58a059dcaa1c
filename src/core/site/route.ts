/** A kind of screen, and one address that leads to it. */
export interface Place {
  /** As `routeOf` writes it: `/tickets/:id`. */
  route: string;
  /** The latest whole address at which the route was seen. */
  address: string;
}

const HASH_ROUTE = /^#!?\/|^#!/;
const INDEX_PAGE = /\/index\.html?$/;
const ESCAPE = /%[\da-f]{2}/gi;
/** `17`, `T-101` or `2026-01-05`, but not `v2`, `oauth2` or `2fa`. */
const SEPARATE_NUMBER = /(^|[-_.:~,])\d+($|[-_.:~,])/;
/** Long enough for a generated key, which words in camel case seldom are with a digit among them. */
const LONG_KEY = /^[a-z\d]{16}/i;

function isId(segment: string): boolean {
  const text = segment.replace(/%40/g, '@').replace(ESCAPE, '-');
  const digits = text.replace(/\D/g, '').length;
  return (
    SEPARATE_NUMBER.test(text) || digits >= 3 || (digits > 0 && LONG_KEY.test(text)) || text.includes('@')
  );
}

function patternOf(path: string): string {
  const segments = path.replace(INDEX_PAGE, '').split('/').filter(Boolean);
  return `/${segments.map((segment) => (isId(segment) ? ':id' : segment)).join('/')}`;
}

/** A hash router's part of an address, as `#/tickets/7`, without its query. Empty for an ordinary fragment. */
export function hashRouteOf(address: string): string {
  const hash = URL.parse(address)?.hash ?? '';
  return HASH_ROUTE.test(hash) ? `#${hash.slice(1).split(/[?#]/, 1)[0]}` : '';
}

/**
 * The route of a whole address: its path, and a hash router's, with `:id` for each part that names one record.
 * The origin, the query and an ordinary fragment are no part of it. A slug without digits reads as a route of its own.
 */
export function routeOf(address: string): string {
  if (!URL.canParse(address)) return address;
  const { protocol, pathname } = new URL(address);
  // As `about:blank` or `data:`, which have no path to speak of.
  if (!pathname.startsWith('/')) return protocol === 'about:' ? `about:${pathname}` : protocol;
  const inHash = patternOf(hashRouteOf(address).replace(HASH_ROUTE, ''));
  return inHash === '/' ? patternOf(pathname) : `${patternOf(pathname)}#${inHash}`;
}

export function placeOf(address: string): Place {
  return { route: routeOf(address), address };
}
