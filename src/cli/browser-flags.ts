/** Chromium refuses to start as root with its sandbox on. Everyone else keeps it. */
export const IS_ROOT = process.getuid?.() === 0;

export const WEBMCP_FEATURE = 'WebMCP';

/** Branded Chrome ignores --load-extension, and needs this to accept `Extensions.loadUnpacked`. */
export const ALLOW_LOADING_EXTENSIONS = '--enable-unsafe-extension-debugging';
