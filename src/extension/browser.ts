import polyfill from 'webextension-polyfill';

/** The extension API. Content scripts use `chrome` directly: the polyfill would double their size. */
export const browser: typeof chrome = polyfill;
