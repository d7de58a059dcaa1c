import { isOwnCall, type Outcome } from '../core/call.ts';
import { LIMITS } from '../core/limits.ts';
import type { Ending, HookReport, Report } from '../protocol/hook-reports.ts';
import type { Catalog } from './catalog.ts';
import { attributeOf, inputHeldBy } from './forms.ts';
import type { OpenCall, OpenCalls } from './open-calls.ts';

export interface CallObserver {
  onReport(report: HookReport): void;
  onActivated(event: Event): void;
  onCancelled(event: Event): void;
  onSubmit(event: SubmitEvent): void;
  /** The form was reset or redefined, which ends its call without any event. */
  onFormInterrupted(form: EventTarget | null | undefined): void;
}

const UNSEEN =
  'The tool was registered before the inspector could watch it. Reload the page to see its calls.';

const toolNameOf = (event: Event): string => String(Reflect.get(event, 'toolName'));

function targetOf(form: HTMLFormElement, submitter: HTMLElement | null): NonNullable<OpenCall['target']> {
  const read = (name: string): string | null =>
    submitter?.getAttribute(`form${name}`) ?? attributeOf(form, name);
  if (read('method')?.toLowerCase() === 'dialog') return 'dialog';
  const target = read('target') ?? document.querySelector('base')?.target ?? '';
  const ownNames = ['', '_self', window.name, ...(window === top ? ['_top', '_parent'] : [])];
  return ownNames.includes(target) ? 'self' : 'other';
}

/** Follows the calls of other callers, and adds to our own what only the page's world can see. */
export function createCallObserver(calls: OpenCalls, catalog: Catalog): CallObserver {
  /** The page's own `executeTool` calls that have not reached their tool yet. */
  const pageCalls = new Map<number, string>();

  /** Our calls and the page's end with what the caller received. For others there is only the tool's side. */
  const endUnlessReceived = (call: OpenCall, outcome: Outcome, time?: number): void => {
    if (!isOwnCall(call.record) && call.pageCallId === undefined) calls.end(call, outcome, time);
  };

  function openForeign(toolName: string, input: string | undefined, time?: number): OpenCall {
    const pageCallId = pageCalls.entries().find(([, name]) => name === toolName)?.[0];
    if (pageCallId !== undefined) pageCalls.delete(pageCallId);
    const call = calls.open({
      toolName,
      input,
      time,
      caller: pageCallId === undefined ? 'external' : 'page',
    });
    call.pageCallId = pageCallId;
    return call;
  }

  function callOnForm(form: HTMLFormElement): OpenCall {
    const name = attributeOf(form, 'toolname') ?? '';
    const call =
      calls.find((open) => open.form === form) ??
      openForeign(name, inputHeldBy(form, catalog.entries.get(name)?.tool.inputSchema));
    call.form = form;
    return call;
  }

  function onStarted({ id, name, input, time }: Report<'started'>): void {
    const own = calls.find(
      ({ sent, executionId, record }) =>
        sent && !executionId && record.toolName === name && record.input === input,
    );
    (own ?? openForeign(name, input, time)).executionId = id;
  }

  function onEnded(call: OpenCall | undefined, { result, returnKind, thrown }: Ending, time?: number): void {
    if (!call) return;
    call.toolResult = result;
    calls.update(call, { returnKind, thrown });
    endUnlessReceived(call, result ?? { status: 'failed' }, time);
  }

  function onPageReceived({ id, result, error }: Report<'page-received'>): void {
    const unreached = pageCalls.get(id);
    const wasOurs = calls.find(({ sent, record }) => sent && record.toolName === unreached);
    // A call can fail before its tool runs, or go to a tool whose `execute` is not watched.
    const call =
      unreached && !wasOurs ? openForeign(unreached, undefined) : calls.find((c) => c.pageCallId === id);
    pageCalls.delete(id);
    if (!call) return;
    if (error?.startsWith('AbortError')) calls.end(call, { status: 'cancelled' });
    else if (error !== undefined) calls.end(call, { status: 'failed', error });
    else if (!result && !call.toolResult && call.target)
      calls.end(call, { status: 'navigated', target: call.target });
    else calls.end(call, result ?? call.toolResult ?? { status: 'unknown', reason: UNSEEN });
  }

  return {
    onReport(report) {
      if (report.type === 'started') onStarted(report);
      else if (report.type === 'ended') {
        onEnded(
          calls.find(({ executionId }) => executionId === report.id),
          report,
          report.time,
        );
      } else if (report.type === 'form-responded') {
        onEnded(
          calls.find(({ form, record }) => form && record.toolName === report.name),
          report,
        );
      } else if (report.type === 'page-called') {
        if (pageCalls.size < LIMITS.panelLog.entries) pageCalls.set(report.id, report.name);
      } else if (report.type === 'page-received') onPageReceived(report);
    },

    onActivated(event) {
      const name = toolNameOf(event);
      const entry = event.isTrusted && catalog.entries.get(name);
      if (!entry) return;
      // An auto-submitting form has been submitted by now, and that opened its call.
      if (entry.form && !entry.tool.autoSubmit) {
        calls.update(callOnForm(entry.form), { outcome: { status: 'waiting' } });
      } else if (!entry.form && !entry.declaration && !pageCalls.values().some((called) => called === name)) {
        const own = calls.find(
          ({ sent, activated, record }) => sent && !activated && record.toolName === name,
        );
        if (own) own.activated = true;
        else calls.end(openForeign(name, undefined), { status: 'unknown', reason: UNSEEN });
      }
    },

    onCancelled(event) {
      const name = toolNameOf(event);
      const call =
        event.isTrusted &&
        calls.find(({ record }) => record.toolName === name && record.caller === 'external');
      if (call) calls.end(call, { status: 'cancelled' });
    },

    onSubmit(event) {
      const form = event.target;
      if (!(form instanceof HTMLFormElement)) return;
      if (!Reflect.get(event, 'agentInvoked') && !calls.find((call) => call.form === form)) return;
      const call = callOnForm(form);
      const target = targetOf(form, event.submitter);
      call.target = target;
      calls.update(call, { outcome: { status: 'running' } });
      // Only after the page's own handlers is it known whether the form navigates.
      setTimeout(() => {
        if (!event.defaultPrevented) endUnlessReceived(call, { status: 'navigated', target });
      });
    },

    onFormInterrupted(form) {
      const call = form && calls.find((open) => open.form === form);
      if (call) endUnlessReceived(call, { status: 'cancelled' });
    },
  };
}
