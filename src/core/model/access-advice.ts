import { formatCount } from '../text/format.ts';
import { type Access, type Frame, OPAQUE_ORIGIN_CAUSE } from './frame.ts';
import { LIMITS } from './limits.ts';

export const FLAG_ADDRESS = 'chrome://flags/#enable-webmcp-testing';

export interface Advice {
  title: string;
  cause: string;
  remedy: string;
}

export const TOOLS_WAIT_ADVICE: Advice = {
  title: 'More tools are coming',
  cause: 'The page has called waitForToolsUntil(), and its promise is still pending.',
  remedy: `Agents wait for up to ${LIMITS.toolsWait / 1000} seconds, so it should settle before then.`,
};

const MOVED_API = 'The API has moved from navigator.modelContext to document.modelContext.';

/** Why a page on which WebMCP works has no tools. */
export function adviceWithoutTools(frames: readonly Frame[]): Advice {
  if (frames.some(({ rejections, forms }) => rejections.length + forms.length > 0)) {
    return {
      title: 'No tools were accepted',
      cause: 'The page offered tools, but each was turned down.',
      remedy: 'Each is listed with its cause and what to do.',
    };
  }
  if (frames.some(({ hasLegacyApi }) => hasLegacyApi)) {
    return {
      title: 'The page uses navigator.modelContext',
      cause: `${MOVED_API} Agents do not see what is registered on the page's old polyfill.`,
      remedy: 'Update the polyfill, and call document.modelContext.registerTool().',
    };
  }
  // Seeing a page look for the old API would take a getter, which the page could notice.
  return {
    title: 'No tools on this page',
    cause: 'WebMCP works here, but the page has not registered any tool.',
    remedy: `Call document.modelContext.registerTool(), or give a form a toolname. Older code or library? ${MOVED_API}`,
  };
}

/** What each state short of "ready" means, and what to do about it. */
export const ACCESS_ADVICE: Record<Exclude<Access, 'ready'>, Advice> = {
  connecting: {
    title: 'Waiting for the page',
    cause: 'The page is still loading, or its script is paused or busy.',
    remedy: 'Its tools appear as soon as it answers.',
  },
  'flag-off': {
    title: 'WebMCP is turned off',
    cause: 'This browser has WebMCP off, and the page has no origin trial token or polyfill.',
    remedy: `Enable ${FLAG_ADDRESS} and relaunch the browser.`,
  },
  insecure: {
    title: 'Not a secure context',
    cause: 'WebMCP exists only in secure contexts, and this page or one that embeds it is insecure.',
    remedy: 'Serve it over HTTPS or from localhost.',
  },
  policy: {
    title: 'Blocked by permissions policy',
    cause: 'The "tools" feature is not allowed in this document.',
    remedy: 'Remove tools=() from the Permissions-Policy header. A cross-origin frame needs allow="tools".',
  },
  'agent-cluster': {
    title: 'Blocked by Origin-Agent-Cluster',
    cause:
      'The page opts out of origin keying, which enables document.domain, so the browser refuses WebMCP.',
    remedy: 'Stop sending the header Origin-Agent-Cluster: ?0.',
  },
  'no-scripts': {
    title: 'Scripts are turned off',
    cause: 'The document is sandboxed without allow-scripts, or JavaScript is blocked, so it has no tools.',
    remedy: 'Add allow-scripts and allow-same-origin to its sandbox, or allow JavaScript for the site.',
  },
  'frame-failed': {
    title: 'The frame was refused or did not load',
    cause: 'The browser shows an error page in it. Its server forbids embedding, or could not be reached.',
    remedy:
      "Allow this page in the frame's Content-Security-Policy: frame-ancestors, and drop X-Frame-Options. The page's console names the cause.",
  },
  'opaque-origin': {
    title: 'Tools of an opaque origin may not run',
    cause: OPAQUE_ORIGIN_CAUSE,
    remedy: 'Add allow-same-origin to the sandbox attribute or the CSP sandbox directive.',
  },
  'too-many-tools': {
    title: 'Too many tools to show',
    cause: `Only the first ${formatCount(LIMITS.toolsPerDocument)} tools of this document are listed.`,
    remedy: 'Register only the tools that are usable on the current screen.',
  },
  unlistable: {
    title: 'Listing is unavailable',
    cause:
      'The page has its own document.modelContext, without getTools(). It may have tools that cannot be seen.',
    remedy: `Use a complete polyfill, or remove it and enable ${FLAG_ADDRESS}.`,
  },
  'listing-failed': {
    title: 'The tools could not be listed',
    cause: 'getTools() failed in this document.',
    remedy: "Check the page's console, then reload it.",
  },
  restricted: {
    title: 'Extensions may not inspect this page',
    cause: 'The browser keeps extensions out of its own pages, extension stores and sites you have withheld.',
    remedy:
      "Open a web page. For file: addresses or a withheld site, allow access in the extension's details on chrome://extensions.",
  },
  disconnected: {
    title: 'Not connected',
    cause: 'The page has crashed or does not answer, so the inspector does not know whether it has tools.',
    remedy: 'Reload the page. If the extension was reloaded, reopen this panel too.',
  },
};
