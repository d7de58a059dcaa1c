import polyfill from 'webextension-polyfill';

/** The extension API. Panels and content scripts use `chrome` directly: they would load the polyfill before each first list. */
export const browser: typeof chrome = polyfill;
