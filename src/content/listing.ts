import { describeError } from '../core/format.ts';
import type { Access, FrameStatus } from '../core/frame.ts';
import { LIMITS } from '../core/limits.ts';
import type { Reporter } from '../core/tool.ts';
import type { ToolSource } from '../webmcp/adapter.ts';
import type { ListedTool } from '../webmcp/read-tool.ts';
import type { HookLink } from './hook-link.ts';
import { documentOrigin } from './identity.ts';

export interface Listing {
  status: FrameStatus;
  tools: ListedTool[];
  reporter: Reporter;
  source?: ToolSource;
}

const ACCESS_BY_ERROR = new Map<unknown, Access>([
  ['NotAllowedError', 'policy'],
  ['SecurityError', 'agent-cluster'],
]);

const blocked = (status: FrameStatus): Listing => ({ status, tools: [], reporter: 'browser' });

function accessTo(tools: ListedTool[], reporter: Reporter): Access {
  if (tools.length > LIMITS.toolsPerDocument) return 'too-many-tools';
  const isOpaque = documentOrigin() === 'null';
  return isOpaque && reporter !== 'polyfill' && tools.length > 0 ? 'opaque-origin' : 'ready';
}

async function listFrom(source: ToolSource, reporter: Reporter): Promise<Listing> {
  try {
    const tools = await source.list();
    const status = { access: accessTo(tools, reporter) };
    return { status, tools: tools.slice(0, LIMITS.toolsPerDocument), reporter, source };
  } catch (error) {
    const access = ACCESS_BY_ERROR.get((error as Error).name) ?? 'listing-failed';
    return blocked({ access, detail: describeError(error) });
  }
}

/** Asks the browser, and the page's own world only where the browser has nothing to show this one. */
export async function readListing(native: ToolSource | undefined, hook: HookLink): Promise<Listing> {
  if (native) {
    const listing = await listFrom(native, 'browser');
    const isReplaced =
      hook.api?.kind === 'polyfill' && listing.status.access === 'ready' && !listing.tools.length;
    if (!isReplaced) return listing;
  }
  if (!hook.api) return blocked({ access: isSecureContext ? 'flag-off' : 'insecure' });
  if (!hook.api.canList) return blocked({ access: 'unlistable' });
  return listFrom(hook.relay, hook.api.kind === 'native' ? 'page' : 'polyfill');
}
