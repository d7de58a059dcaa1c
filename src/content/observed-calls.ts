import type { Outcome } from '../core/call.ts';
import type { Ending, HookReport, Report } from '../protocol/hook-reports.ts';
import type { Catalog } from './catalog.ts';
import type { FormCalls } from './form-calls.ts';
import { navigationBy, type OpenCall, type OpenCalls } from './open-calls.ts';

export interface CallObserver {
  onReport(report: HookReport): void;
  onActivated(event: Event): void;
  onCancelled(event: Event): void;
}

const UNSEEN: Outcome = {
  status: 'unknown',
  reason: 'The tool was registered before the inspector could watch it. Reload the page to see its calls.',
};

const toolNameOf = (event: Event): string => String(Reflect.get(event, 'toolName'));

/** Follows the calls of other callers, and adds to our own what only the page's world can see. */
export function createCallObserver(calls: OpenCalls, forms: FormCalls, catalog: Catalog): CallObserver {
  const { pageCalls } = calls;
  const executionOf = (id: number): OpenCall | undefined =>
    calls.find(({ executionId }) => executionId === id);

  function onStarted({ id, name, input, time }: Report<'started'>): void {
    const own = calls.find(
      ({ sent, executionId, record }) =>
        sent && !executionId && record.toolName === name && record.input === input,
    );
    (own ?? calls.openForeign(name, input, time)).executionId = id;
    if (own) calls.update(own, { reachedTool: true });
  }

  function onEnded(call: OpenCall | undefined, { result, returnKind, thrown }: Ending, time?: number): void {
    if (!call) return;
    call.toolResult = result;
    calls.update(call, { returnKind, thrown });
    // The browser's answer is often lost with a document that is leaving.
    if (call.leaves && result && returnKind !== 'empty-string') calls.end(call, result, time);
    calls.endUnlessReceived(call, result ?? { status: 'failed' }, time);
  }

  function onPageCalled({ id, name }: Report<'page-called'>): void {
    calls.expectPageCall(id, name);
    const { form, tool } = catalog.entries.get(name) ?? {};
    // A polyfill fires no toolactivated that this world can trust.
    if (form && tool?.reporter !== 'browser') setTimeout(() => pageCalls.has(id) && forms.onFilled(form));
  }

  function onPageReceived({ id, result, error }: Report<'page-received'>): void {
    // A call can fail before its tool runs, or go to a tool whose `execute` is not watched.
    const unreached = pageCalls.get(id);
    const call = unreached
      ? calls.openForeign(unreached, undefined)
      : calls.find(({ pageCallId }) => pageCallId === id);
    if (!call) return;
    if (error?.startsWith('AbortError')) calls.end(call, { status: 'cancelled' });
    else if (error !== undefined) calls.end(call, { status: 'failed', error });
    else calls.end(call, navigationBy(call) ?? result ?? call.toolResult ?? UNSEEN);
  }

  function onReport(report: HookReport): void {
    if (report.type === 'started') onStarted(report);
    else if (report.type === 'ended') onEnded(executionOf(report.id), report, report.time);
    else if (report.type === 'form-responded') onEnded(forms.callOn(report.name), report);
    else if (report.type === 'page-called') onPageCalled(report);
    else if (report.type === 'page-received') onPageReceived(report);
    else if (report.type === 'aborted') {
      const call = executionOf(report.id);
      if (call) calls.endUnlessReceived(call, { status: 'cancelled' });
    } else if (report.type === 'form-responding') {
      const call = forms.callOn(report.name);
      if (call) call.isResponding = true;
    }
  }

  return {
    onReport,

    onActivated(event) {
      const name = toolNameOf(event);
      const entry = event.isTrusted && catalog.entries.get(name);
      if (!entry) return;
      if (entry.form) forms.onFilled(entry.form);
      else if (!entry.declaration && !pageCalls.values().some((called) => called === name)) {
        const own = calls.find(
          ({ sent, activated, record }) => sent && !activated && record.toolName === name,
        );
        if (own) own.activated = true;
        else calls.end(calls.openForeign(name, undefined), UNSEEN);
      }
    },

    onCancelled(event) {
      // The event does not say which call it means. A script tool's own signal does, but Chrome 150,
      // which fires this on the window and only for an agent's call, gives it none.
      const isAmbiguous = event.currentTarget !== window;
      const call = calls.find(
        ({ form, record }) =>
          (form || !isAmbiguous) && record.toolName === toolNameOf(event) && record.caller === 'external',
      );
      if (call && event.isTrusted) calls.end(call, { status: 'cancelled' });
    },
  };
}
