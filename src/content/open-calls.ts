import { type CallRecord, isOwnCall, isPending, type Outcome, type Returned } from '../core/model/call.ts';
import { LIMITS } from '../core/model/limits.ts';
import { returnsUntrustedContent } from '../core/model/tool.ts';
import { now } from '../core/util/clock.ts';
import type { Catalog } from './catalog.ts';
import type { Journal } from './journal.ts';

export interface Submission {
  event: SubmitEvent;
  target: Extract<Outcome, { status: 'navigated' }>['target'];
}

/** A call that is still being followed. */
export interface OpenCall {
  record: CallRecord;
  /** One of our own calls, and handed to the browser. */
  sent?: boolean;
  form?: HTMLFormElement;
  /** The hook's id for the run of `execute` that this call caused. */
  executionId?: number;
  /** The hook's id for the page's own `executeTool`, which says how the call ended. */
  pageCallId?: number;
  /** What the tool returned, for when the caller's side gives no text. */
  toolResult?: Returned;
  /** The call has reached its tool. */
  activated?: boolean;
  /** The document began to navigate away during this call. */
  leaves?: boolean;
  submission?: Submission;
  /** The page has called `respondWith`. */
  isResponding?: boolean;
}

/** A form that was let through navigates, whatever value a polyfill makes of that. */
export function navigationBy({ submission }: OpenCall): Outcome | undefined {
  if (!submission || submission.event.defaultPrevented) return undefined;
  return { status: 'navigated', target: submission.target };
}

interface PageCall {
  name: string;
  time: number;
}

type Opening = Pick<CallRecord, 'toolName' | 'caller' | 'input'> & Partial<Pick<CallRecord, 'id' | 'time'>>;

export interface OpenCalls {
  open(opening: Opening): OpenCall;
  /** The page's own `executeTool` calls that have not reached their tool yet. */
  pageCalls: ReadonlyMap<number, PageCall>;
  expectPageCall(id: number, call: PageCall): void;
  /** Opens another caller's call: the page's if one is expected, else an outsider's. */
  openForeign(toolName: string, input: string | undefined, time?: number): OpenCall;
  all(): OpenCall[];
  find(test: (call: OpenCall) => unknown): OpenCall | undefined;
  update(call: OpenCall, changes: Partial<CallRecord>): void;
  /** The first ending counts; later ones are ignored. */
  end(call: OpenCall, outcome: Outcome, time?: number): void;
  /** Our calls and the page's end with what the caller received. For others there is only the tool's side. */
  endUnlessReceived(call: OpenCall, outcome: Outcome, time?: number): void;
}

export function createOpenCalls(journal: Journal, catalog: Catalog): OpenCalls {
  const calls = new Set<OpenCall>();
  const pageCalls = new Map<number, PageCall>();

  function update(call: OpenCall, changes: Partial<CallRecord>): void {
    if (!calls.has(call)) return;
    call.record = { ...call.record, ...changes };
    if (!isPending(call.record)) calls.delete(call);
    journal.write(call.record);
  }

  const end: OpenCalls['end'] = (call, outcome, time = now()) =>
    update(call, { outcome, duration: Math.max(0, time - call.record.time) });

  const find: OpenCalls['find'] = (test) => calls.values().find(test);

  function open({ id = journal.newId(), time = now(), ...opening }: Opening): OpenCall {
    const { toolName } = opening;
    const untrusted = returnsUntrustedContent(catalog.entries.get(toolName)?.tool ?? {});
    const call: OpenCall = {
      record: { type: 'call', id, time, untrusted, outcome: { status: 'running' }, ...opening },
    };
    const oldest = calls.size >= LIMITS.documentLog.entries && find(({ record }) => !isOwnCall(record));
    if (oldest)
      end(oldest, { status: 'unknown', reason: 'Too many calls were running at once to follow this one.' });
    calls.add(call);
    journal.write(call.record);
    return call;
  }

  return {
    open,
    pageCalls,
    expectPageCall(id, call) {
      if (pageCalls.size < LIMITS.panelLog.entries) pageCalls.set(id, call);
    },
    openForeign(toolName, input, time) {
      const pageCallId = pageCalls.entries().find(([, { name }]) => name === toolName)?.[0];
      if (pageCallId !== undefined) pageCalls.delete(pageCallId);
      const call = open({ toolName, input, time, caller: pageCallId === undefined ? 'external' : 'page' });
      return Object.assign(call, { pageCallId });
    },
    endUnlessReceived(call, outcome, time) {
      if (call.record.caller === 'external') end(call, outcome, time);
    },
    all: () => [...calls],
    find,
    update,
    end,
  };
}
