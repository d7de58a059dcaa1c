/** Chromium refuses to start as root with its sandbox on. Everyone else keeps it. */
export const IS_ROOT = process.getuid?.() === 0;

export const WEBMCP_FEATURE = 'WebMCP';

/** Branded Chrome ignores --load-extension, and needs this to accept `Extensions.loadUnpacked`. */
export const ALLOW_LOADING_EXTENSIONS = '--enable-unsafe-extension-debugging';

/** Chromium can die if a page that is entering the back/forward cache lists its own tools. */
export const NO_BACK_FORWARD_CACHE = '--disable-back-forward-cache';

function joinLists(args: string[], flag: string): string[] {
  const lists = args.filter((arg) => arg.startsWith(flag)).map((arg) => arg.slice(flag.length));
  return lists.length > 1 ? [...args.filter((arg) => !arg.startsWith(flag)), flag + lists.join(',')] : args;
}

/** Chromium keeps only the last --enable-features and the last --disable-features, so each is joined into one. */
export function withFeatures(args: string[], features: string[]): string[] {
  const all = [`--enable-features=${features.join(',')}`, ...args];
  return ['--enable-features=', '--disable-features='].reduce(joinLists, all);
}
