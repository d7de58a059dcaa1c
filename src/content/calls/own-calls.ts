import { FORM_IN_USE, isPending, type Outcome, returned } from '../../core/model/call.ts';
import { OPAQUE_ORIGIN_CAUSE } from '../../core/model/frame.ts';
import { LIMITS } from '../../core/model/limits.ts';
import { waitsForPerson } from '../../core/model/tool.ts';
import { describeError } from '../../core/text/format.ts';
import { now } from '../../core/util/clock.ts';
import type { CallRequest } from '../../protocol/port.ts';
import { isStaleHandle } from '../../webmcp/adapter.ts';
import type { Catalog, CatalogEntry } from '../tools/catalog.ts';
import { formOf, navigationBy, type OpenCall, type OpenCalls } from './open-calls.ts';

export interface OwnCalls {
  run(request: CallRequest): Promise<void>;
  cancel(id: string): void;
  /** The page is going. A call that has not begun must not begin when it comes back. */
  refuseUnsent(): void;
}

type Tools = Pick<Catalog, 'entries' | 'status' | 'source' | 'isCurrent' | 'refresh'>;

const refused = (reason: string): Outcome => ({ status: 'refused', reason });

/** Runs what a panel asks for: once, and only if the tool is still the one that the panel showed. */
export function createOwnCalls(calls: OpenCalls, catalog: Tools): OwnCalls {
  const controllers = new Map<string, AbortController>();

  /** Why the browser turned down a call that was not seen to reach its tool, if it is certain that it did. */
  function causeOfRefusal(error: string, { tool }: CatalogEntry): string | undefined {
    if (tool.reporter === 'polyfill') return undefined;
    if (isStaleHandle(error)) return 'The page removed or replaced the tool.';
    const isWatched = tool.kind === 'form' || tool.declaration !== undefined;
    return isWatched && catalog.status.access === 'opaque-origin' ? OPAQUE_ORIGIN_CAUSE : undefined;
  }

  function refuseIfUnsent(id: string, reason: string): void {
    const call = calls.find(({ record, stage }) => record.id === id && stage.type === 'unsent');
    if (call) calls.end(call, refused(reason));
  }

  async function execute(call: OpenCall, request: CallRequest, signal: AbortSignal): Promise<Outcome> {
    if (!catalog.isCurrent(request.name)) await catalog.refresh();
    if (!isPending(call.record)) return call.record.outcome;
    const entry = catalog.entries.get(request.name);
    if (!entry || !catalog.source) return refused('The tool is no longer on the page.');
    const { tool, form } = entry;
    if (tool.revision !== request.revision)
      return refused('The page replaced the tool. Check its new definition, then run it again.');
    // A second call would overwrite the fields, and leave the first pending for ever.
    if (form && calls.find((other) => formOf(other) === form)) return refused(FORM_IN_USE);

    // The clock starts here, so the duration leaves out our own check.
    const status = waitsForPerson(tool) ? 'waiting' : 'running';
    calls.advance(
      call,
      { type: 'sent', form },
      { time: now(), outcome: { status }, passwordFields: tool.passwordFields },
    );
    try {
      const result = await catalog.source.call(request.name, request.input, signal);
      return navigationBy(call) ?? result ?? returned('null');
    } catch (error) {
      if (signal.aborted) return { status: 'cancelled' };
      const text = describeError(error).slice(0, LIMITS.noteSize);
      const cause = call.stage.type === 'sent' && causeOfRefusal(text, entry);
      return cause ? refused(`${cause} (${text})`) : { status: 'failed', error: text };
    }
  }

  return {
    async run(request) {
      const { id, name, input, caller } = request;
      const controller = new AbortController();
      controllers.set(id, controller);
      const call = calls.open({ id, toolName: name, input, caller }, { type: 'unsent' });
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
