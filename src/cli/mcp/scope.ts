import type { Allowance } from '../../core/model/allow-list.ts';
import { isLoopback } from '../../core/text/page-url.ts';

/** What the person granted on the command line. Nothing that a model sends can add to it. */
export interface Scope {
  mayOpen(url: string): boolean;
  /** The allowances that hold while the page that was opened is at this address. */
  allowedOn(url: string): Allowance[];
}

const isWeb = ({ protocol }: URL): boolean => protocol === 'http:' || protocol === 'https:';

export function scopeOf(start: string | undefined, origins: string[], allowances: Allowance[]): Scope {
  const home = start === undefined ? undefined : new URL(start);
  // All files share one origin, so a file grants only its own folder.
  const isHome = (url: URL): boolean =>
    home?.protocol === 'file:'
      ? url.href.startsWith(new URL('.', home).href)
      : isWeb(url) && url.origin === home?.origin;
  const isLocal = (url: URL): boolean => isWeb(url) && isLoopback(url);
  return {
    mayOpen(address) {
      if (!URL.canParse(address)) return false;
      const url = new URL(address);
      return isHome(url) || isLocal(url) || (isWeb(url) && origins.includes(url.origin));
    },
    allowedOn(address) {
      // A bare name that is meant for a local copy must not hold on the live site too.
      const isMeant = (home ? isHome : isLocal)(new URL(address));
      return allowances.filter(({ origin }) => isMeant || origin !== undefined);
    },
  };
}
