import { SUITE_LIMITS } from './limits.ts';

const isWebOrigin = (origin: string): boolean => /^https?:\/\//.test(origin);

/** Browsers read `//host` and `/\host` as another site, and drop tabs and line breaks before they look. */
export function isSiteAddress(address: string): boolean {
  return /^\/(?![/\\])\P{Cc}*$/u.test(address);
}

/** The whole URL of a suite's address. Undefined unless that is on the site. */
export function resolveAddress(address: string, site: string): string | undefined {
  const url = isWebOrigin(site) && isSiteAddress(address) ? new URL(address, site) : undefined;
  return url?.origin === site ? url.href : undefined;
}

/** A URL as a suite keeps it. Undefined for another site's, and for one so long that it may have been cut. */
export function relativeAddress(href: string, site: string): string | undefined {
  const url = URL.parse(href);
  if (url?.origin !== site || href.length >= SUITE_LIMITS.address) return undefined;
  const address = url.pathname + url.search + url.hash;
  return resolveAddress(address, site) && address;
}
