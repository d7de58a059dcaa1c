import { ACCESS_ADVICE } from '../core/model/access-advice.ts';
import { isPending, type Outcome, returned } from '../core/model/call.ts';
import { LIMITS } from '../core/model/limits.ts';
import { describeError } from '../core/text/format.ts';
import { now } from '../core/util/clock.ts';
import type { CallRequest } from '../protocol/port.ts';
import { isStaleHandle } from '../webmcp/adapter.ts';
import type { Catalog, CatalogEntry } from './catalog.ts';
import { navigationBy, type OpenCall, type OpenCalls } from './open-calls.ts';

export interface OwnCalls {
  run(request: CallRequest): Promise<void>;
  cancel(id: string): void;
  /** The page is going. A call that has not begun must not begin when it comes back. */
  refuseUnsent(): void;
}

/** Runs what a panel asks for: once, and only if the tool is still the one that the panel showed. */
export function createOwnCalls(calls: OpenCalls, catalog: Catalog): OwnCalls {
  const controllers = new Map<string, AbortController>();

  function reasonToRefuse({ name, revision }: CallRequest): string | undefined {
    const entry = catalog.entries.get(name);
    if (!entry) return 'The tool is no longer on the page.';
    if (entry.tool.revision !== revision)
      return 'The page replaced the tool. Check its new definition, then run it again.';
    // A second call would overwrite the fields, and leave the first pending for ever.
    if (entry.form && calls.find((call) => call.form === entry.form))
      return 'Another call is still using this form.';
    return undefined;
  }

  /** Why the browser turned down a call that was not seen to reach its tool, if it is certain that it did. */
  function causeOfRefusal(error: string, { tool }: CatalogEntry): string | undefined {
    if (tool.reporter === 'polyfill') return undefined;
    if (isStaleHandle(error)) return 'The page removed or replaced the tool.';
    const isWatched = tool.kind === 'form' || tool.declaration !== undefined;
    return isWatched && catalog.status.access === 'opaque-origin'
      ? ACCESS_ADVICE['opaque-origin'].cause
      : undefined;
  }

  function refuseIfUnsent(id: string, reason: string): void {
    const call = calls.find(({ record, sent }) => record.id === id && !sent);
    if (call) calls.end(call, { status: 'refused', reason });
  }

  async function execute(call: OpenCall, request: CallRequest, signal: AbortSignal): Promise<Outcome> {
    if (!catalog.isCurrent(request.name)) await catalog.refresh();
    if (!isPending(call.record)) return call.record.outcome;
    const reason = reasonToRefuse(request);
    const entry = catalog.entries.get(request.name);
    if (reason || !entry || !catalog.source)
      return { status: 'refused', reason: reason ?? 'The page has no tools.' };

    call.form = entry.form;
    call.sent = true;
    // The clock starts here, so the duration leaves out our own check.
    const waits = entry.form && !entry.tool.autoSubmit;
    calls.update(call, { time: now(), outcome: { status: waits ? 'waiting' : 'running' } });
    const onNavigate = ({ destination }: NavigateEvent): void => {
      call.leaves ||= !destination.sameDocument;
    };
    navigation.addEventListener('navigate', onNavigate);
    try {
      const result = await catalog.source.call(request.name, request.input, signal);
      return navigationBy(call) ?? result ?? returned('null');
    } catch (error) {
      if (signal.aborted) return { status: 'cancelled' };
      const text = describeError(error).slice(0, LIMITS.noteSize);
      const cause = !call.record.reachedTool && !call.activated && causeOfRefusal(text, entry);
      return cause ? { status: 'refused', reason: `${cause} (${text})` } : { status: 'failed', error: text };
    } finally {
      navigation.removeEventListener('navigate', onNavigate);
    }
  }

  return {
    async run(request) {
      const { id, name, input, caller } = request;
      const controller = new AbortController();
      controllers.set(id, controller);
      const call = calls.open({ id, toolName: name, input, caller });
      calls.end(call, await execute(call, request, controller.signal));
      controllers.delete(id);
    },
    cancel(id) {
      refuseIfUnsent(id, 'It was cancelled before it began.');
      controllers.get(id)?.abort();
    },
    refuseUnsent() {
      for (const id of controllers.keys()) refuseIfUnsent(id, 'The page navigated away first.');
    },
  };
}
