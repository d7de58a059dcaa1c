/** Chromium refuses to start as root with its sandbox on. Everyone else keeps it. */
export const IS_ROOT = process.getuid?.() === 0;

export const WEBMCP_FEATURE = 'WebMCP';

/** Branded Chrome ignores --load-extension, and needs this to accept `Extensions.loadUnpacked`. */
export const ALLOW_LOADING_EXTENSIONS = '--enable-unsafe-extension-debugging';

/** Chromium can die if a page that is entering the back/forward cache lists its own tools. */
export const NO_BACK_FORWARD_CACHE = '--disable-back-forward-cache';

const ENABLE_FEATURES = '--enable-features=';

/** Chromium keeps only the last --enable-features, so all of them are joined into one. */
export function withFeatures(args: string[], features: string[]): string[] {
  const given = args.filter((arg) => arg.startsWith(ENABLE_FEATURES));
  const all = [...features, ...given.map((arg) => arg.slice(ENABLE_FEATURES.length))];
  return [...args.filter((arg) => !given.includes(arg)), ENABLE_FEATURES + all.join(',')];
}
