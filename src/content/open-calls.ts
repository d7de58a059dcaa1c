import { type CallRecord, isOwnCall, isPending, type Outcome, type Returned } from '../core/call.ts';
import { LIMITS } from '../core/limits.ts';
import { returnsUntrustedContent } from '../core/tool.ts';
import type { Catalog } from './catalog.ts';
import type { HookLink } from './hook-link.ts';
import { type Journal, now } from './journal.ts';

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
  /** The browser's `toolactivated` for this call has fired. */
  activated?: boolean;
  /** Where the form's submission goes, once it has been submitted. */
  target?: 'self' | 'other' | 'dialog';
}

type Opening = Pick<CallRecord, 'toolName' | 'caller' | 'input'> & Partial<Pick<CallRecord, 'id' | 'time'>>;

export interface OpenCalls {
  open(opening: Opening): OpenCall;
  find(test: (call: OpenCall) => unknown): OpenCall | undefined;
  update(call: OpenCall, changes: Partial<CallRecord>): void;
  /** The first ending counts; later ones are ignored. */
  end(call: OpenCall, outcome: Outcome, time?: number): void;
}

export function createOpenCalls(journal: Journal, catalog: Catalog, hook: HookLink): OpenCalls {
  const calls = new Set<OpenCall>();

  function update(call: OpenCall, changes: Partial<CallRecord>): void {
    if (!calls.has(call)) return;
    call.record = { ...call.record, ...changes };
    if (!isPending(call.record)) calls.delete(call);
    journal.write(call.record);
  }

  const end: OpenCalls['end'] = (call, outcome, time = now()) =>
    update(call, { outcome, duration: Math.max(0, time - call.record.time) });

  const find: OpenCalls['find'] = (test) => calls.values().find(test);

  return {
    open({ id = journal.newId(), time = now(), ...opening }) {
      const { toolName } = opening;
      const annotations = catalog.entries.get(toolName)?.tool.annotations;
      const untrusted = returnsUntrustedContent({ annotations, declaration: hook.declarationOf(toolName) });
      const call: OpenCall = {
        record: { type: 'call', id, time, untrusted, outcome: { status: 'running' }, ...opening },
      };
      const oldest = calls.size >= LIMITS.documentLog.entries && find(({ record }) => !isOwnCall(record));
      if (oldest)
        end(oldest, { status: 'unknown', reason: 'Too many calls were running at once to follow this one.' });
      calls.add(call);
      journal.write(call.record);
      return call;
    },
    find,
    update,
    end,
  };
}
