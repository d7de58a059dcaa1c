import { type CallRecord, isOwnCall, isPending, type Outcome, type Returned } from '../../core/model/call.ts';
import { LIMITS } from '../../core/model/limits.ts';
import { returnsUntrustedContent } from '../../core/model/tool.ts';
import { now } from '../../core/util/clock.ts';
import type { FormDestination } from '../../webmcp/forms.ts';
import type { Journal } from '../journal.ts';
import type { Catalog } from '../tools/catalog.ts';

export interface Submission {
  event: Pick<Event, 'defaultPrevented' | 'eventPhase'>;
  target: FormDestination;
}

/** How far a call has come. Another caller's starts at whichever stage it is first seen. */
export type Stage =
  /** Ours, while its tool is being made sure of. */
  | { type: 'unsent' }
  /** Handed to the browser, and not yet seen at its tool. */
  | { type: 'sent'; form?: HTMLFormElement }
  /** At a script tool that the hook does not watch. */
  | { type: 'activated' }
  | { type: 'executing'; executionId: number }
  /** `result` is the tool's own, for when the caller's side gives no text. */
  | { type: 'executed'; result?: Returned }
  | { type: 'filled'; form: HTMLFormElement }
  | { type: 'submitted'; form: HTMLFormElement; submission: Submission }
  /** The page has called `respondWith`. */
  | { type: 'responding'; form: HTMLFormElement; submission: Submission; result?: Returned };

/** A call that is still being followed. Only `OpenCalls` changes it. */
export interface OpenCall {
  readonly record: CallRecord;
  readonly stage: Stage;
  /** The hook's id for the page's own `executeTool`, which says how the call ended. */
  readonly pageCallId?: number;
}

export function formOf({ stage }: OpenCall): HTMLFormElement | undefined {
  return 'form' in stage ? stage.form : undefined;
}

/** A form that was let through navigates, whatever value a polyfill makes of that. */
export function navigationBy({ stage }: OpenCall): Outcome | undefined {
  if (!('submission' in stage) || stage.submission.event.defaultPrevented) return undefined;
  return { status: 'navigated', target: stage.submission.target };
}

interface PageCall {
  name: string;
  time: number;
}

type Opening = Pick<CallRecord, 'toolName' | 'caller'> & Partial<CallRecord>;

export interface OpenCalls {
  open(opening: Opening, stage: Stage): OpenCall;
  /** The page's own `executeTool` calls that have not reached their tool yet. */
  pageCalls: ReadonlyMap<number, PageCall>;
  expectPageCall(id: number, call: PageCall): void;
  /** Opens another caller's call: the page's if one is expected, else an outsider's. */
  openForeign(opening: Omit<Opening, 'caller'>): OpenCall;
  all(): OpenCall[];
  find(test: (call: OpenCall) => unknown): OpenCall | undefined;
  /** Moves a call on, and logs what that has shown of it. */
  advance(call: OpenCall, stage: Stage, changes?: Partial<CallRecord>): void;
  /** The first ending counts; later ones are ignored. */
  end(call: OpenCall, outcome: Outcome, time?: number): void;
  /** Our calls and the page's end with what the caller received. For others there is only the tool's side. */
  endUnlessReceived(call: OpenCall, outcome: Outcome, time?: number): void;
}

export function createOpenCalls(
  journal: Pick<Journal, 'newId' | 'write'>,
  catalog: Pick<Catalog, 'entries'>,
): OpenCalls {
  const calls = new Set<OpenCall>();
  const pageCalls = new Map<number, PageCall>();

  const advance: OpenCalls['advance'] = (call, stage, changes) => {
    if (!calls.has(call)) return;
    Object.assign(call, { stage, record: changes ? { ...call.record, ...changes } : call.record });
    if (!isPending(call.record)) calls.delete(call);
    if (changes) journal.write(call.record);
  };

  const end: OpenCalls['end'] = (call, outcome, time = now()) =>
    advance(call, call.stage, { outcome, duration: Math.max(0, time - call.record.time) });

  const find: OpenCalls['find'] = (test) => {
    for (const call of calls) if (test(call)) return call;
    return undefined;
  };

  function open(opening: Opening, stage: Stage, pageCallId?: number): OpenCall {
    const { id = journal.newId(), time = now(), toolName } = opening;
    const untrusted = opening.untrusted || returnsUntrustedContent(catalog.entries.get(toolName)?.tool ?? {});
    const record: CallRecord = {
      type: 'call',
      outcome: { status: 'running' },
      ...opening,
      id,
      time,
      untrusted,
    };
    const oldest = calls.size >= LIMITS.documentLog.entries && find((other) => !isOwnCall(other.record));
    if (oldest)
      end(oldest, { status: 'unknown', reason: 'Too many calls were running at once to follow this one.' });
    const call = { record, stage, pageCallId };
    calls.add(call);
    journal.write(record);
    return call;
  }

  return {
    open,
    pageCalls,
    expectPageCall(id, call) {
      if (pageCalls.size < LIMITS.panelLog.entries) pageCalls.set(id, call);
    },
    openForeign(opening) {
      for (const [id, { name }] of pageCalls) {
        if (name === opening.toolName && pageCalls.delete(id))
          return open({ ...opening, caller: 'page' }, { type: 'sent' }, id);
      }
      return open({ ...opening, caller: 'external' }, { type: 'sent' });
    },
    endUnlessReceived(call, outcome, time) {
      if (call.record.caller === 'external') end(call, outcome, time);
    },
    all: () => [...calls],
    find,
    advance,
    end,
  };
}
