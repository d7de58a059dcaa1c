import type { Access, FrameStatus } from '../../core/model/frame.ts';
import { LIMITS } from '../../core/model/limits.ts';
import type { Reporter } from '../../core/model/tool.ts';
import { describeError } from '../../core/text/format.ts';
import { createAdapter, type ToolSource } from '../../webmcp/adapter.ts';
import { documentOrigin } from '../../webmcp/identity.ts';
import type { ListedTool } from '../../webmcp/read-tool.ts';
import type { HookLink } from '../hook-link.ts';
import { handleOf } from '../same-origin.ts';
import { hasNativeApi, isApiAllowed, nativeApi } from './native-api.ts';
import type { ReadGuard } from './read-guard.ts';

export interface Listing {
  status: FrameStatus;
  tools: ListedTool[];
  reporter: Reporter;
  source?: ToolSource;
}

export interface Lister {
  /** The listing of a document that is taken to have no tools. Nothing is asked of the browser. */
  assumeNone(): Listing;
  /** `onAsking` runs in the same task as the first request, so no script of the page comes between. */
  read(onAsking: () => void): Promise<Listing>;
}

const ACCESS_BY_ERROR = new Map<unknown, Access>([
  ['NotAllowedError', 'policy'],
  ['SecurityError', 'agent-cluster'],
]);

const empty = (status: FrameStatus): Listing => ({ status, tools: [], reporter: 'browser' });

function accessTo(tools: ListedTool[], reporter: Reporter): Access {
  if (tools.length > LIMITS.toolsPerDocument) return 'too-many-tools';
  const isOpaque = documentOrigin() === 'null';
  return isOpaque && reporter !== 'polyfill' && tools.length > 0 ? 'opaque-origin' : 'ready';
}

/** The only place that has `getTools()` called, in either world. */
export function createLister(hook: HookLink, guard: ReadGuard, runsScripts: () => boolean): Lister {
  let native: ToolSource | undefined;

  /** What can be told without a read. */
  function access(): Access {
    if (hasNativeApi()) return isApiAllowed() ? 'ready' : 'policy';
    if (!hook.api) return isSecureContext ? 'flag-off' : 'insecure';
    return hook.api.canList ? 'ready' : 'unlistable';
  }

  async function listFrom(source: ToolSource, reporter: Reporter, onAsking?: () => void): Promise<Listing> {
    const reachesBrowser = hasNativeApi() || hook.api?.kind !== 'polyfill';
    if (reachesBrowser) for (let wait = guard(); wait; wait = guard()) await wait;
    try {
      const answer = source.list();
      onAsking?.();
      const tools = await answer;
      const status = { access: accessTo(tools, reporter) };
      return { status, tools: tools.slice(0, LIMITS.toolsPerDocument), reporter, source };
    } catch (error) {
      const access = ACCESS_BY_ERROR.get((error as Error).name) ?? 'listing-failed';
      return empty({ access, detail: describeError(error) });
    }
  }

  /** Chrome 150 lists the forms of a document without scripts, so only an empty list is put down to that. */
  function explained(listing: Listing): Listing {
    const isMute = hasNativeApi() && listing.tools.length === 0 && !runsScripts();
    return isMute ? empty({ access: 'no-scripts' }) : listing;
  }

  const assumeNone = (): Listing => explained(empty({ access: access() }));

  return {
    assumeNone,
    // The page's own world is asked only where the browser has nothing to show this one.
    async read(onAsking) {
      if (access() !== 'ready') return assumeNone();
      const api = nativeApi();
      if (api) {
        native ??= createAdapter(api, true, (owner) => handleOf(owner)?.onToolFound());
        const listing = await listFrom(native, 'browser', onAsking);
        const isReplaced =
          hook.api?.kind === 'polyfill' && listing.status.access === 'ready' && !listing.tools.length;
        if (!isReplaced) return explained(listing);
      }
      if (!hook.api?.canList) return empty({ access: 'unlistable' });
      return listFrom(hook.relay, hook.api.kind === 'native' ? 'page' : 'polyfill', onAsking);
    },
  };
}
