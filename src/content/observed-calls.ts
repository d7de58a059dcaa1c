import type { Outcome } from '../core/model/call.ts';
import type { HookReport, HookReportOf, ToolReturn } from '../protocol/hook-reports.ts';
import { toolFormsByName } from '../webmcp/forms.ts';
import type { Catalog } from './catalog.ts';
import type { FormCalls } from './form-calls.ts';
import type { HookLink } from './hook-link.ts';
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
export function createCallObserver(
  calls: OpenCalls,
  forms: FormCalls,
  catalog: Catalog,
  hook: HookLink,
): CallObserver {
  const { pageCalls } = calls;
  const executionOf = (id: number): OpenCall | undefined =>
    calls.find(({ executionId }) => executionId === id);

  /** Until the list has been read, the DOM has to do. */
  function formOf(name: string): HTMLFormElement | undefined {
    const entry = catalog.entries.get(name);
    const form = entry ? entry.form : toolFormsByName().get(name);
    if (form) hook.catchUp();
    const isScript = !entry && hook.declarationOf(name) && !hook.declarationOf(name)?.isRemoved;
    return isScript ? undefined : form;
  }

  function onStarted({ id, name, input, time, untrusted }: HookReportOf<'started'>): void {
    const own = calls.find(
      ({ sent, executionId, record }) =>
        sent && !executionId && record.toolName === name && record.input === input,
    );
    const call = own ?? calls.openForeign(name, input, time);
    call.executionId = id;
    if (untrusted && !call.record.untrusted) calls.update(call, { untrusted });
    if (own) calls.update(own, { reachedTool: true });
  }

  function onEnded(
    call: OpenCall | undefined,
    { result, returnKind, thrown }: ToolReturn,
    time?: number,
  ): void {
    if (!call) return;
    call.toolResult = result;
    calls.update(call, { returnKind, thrown });
    // The browser's answer is often lost with a document that is leaving.
    if (call.leaves && result && returnKind !== 'empty-string') calls.end(call, result, time);
    calls.endUnlessReceived(call, result ?? { status: 'failed' }, time);
  }

  function onPageCalled({ id, name, time }: HookReportOf<'page-called'>): void {
    calls.expectPageCall(id, { name, time });
    // A polyfill fires no toolactivated that this world can trust.
    const reporter =
      catalog.entries.get(name)?.tool.reporter ?? (hook.api?.kind === 'polyfill' ? 'polyfill' : 'browser');
    const form = reporter !== 'browser' && formOf(name);
    if (form) setTimeout(() => pageCalls.has(id) && forms.onFilled(form));
  }

  function onPageReceived({ id, result, error, time }: HookReportOf<'page-received'>): void {
    // A call can fail before its tool runs, or go to a tool whose `execute` is not watched.
    const unreached = pageCalls.get(id);
    const call = unreached
      ? calls.openForeign(unreached.name, undefined, unreached.time)
      : calls.find(({ pageCallId }) => pageCallId === id);
    if (!call) return;
    if (error?.startsWith('AbortError')) calls.end(call, { status: 'cancelled' }, time);
    else if (error !== undefined) calls.end(call, { status: 'failed', error }, time);
    else calls.end(call, navigationBy(call) ?? result ?? call.toolResult ?? UNSEEN, time);
  }

  function onReport(report: HookReport): void {
    if (report.type === 'started') onStarted(report);
    else if (report.type === 'ended') onEnded(executionOf(report.id), report, report.time);
    else if (report.type === 'form-responded') onEnded(forms.callOn(report.name), report, report.time);
    else if (report.type === 'page-called') onPageCalled(report);
    else if (report.type === 'page-received') onPageReceived(report);
    else if (report.type === 'aborted') {
      const call = executionOf(report.id);
      if (call) calls.endUnlessReceived(call, { status: 'cancelled' }, report.time);
    } else if (report.type === 'form-responding') {
      const call = forms.callOn(report.name);
      if (call) call.isResponding = true;
    }
  }

  return {
    onReport,

    onActivated(event) {
      const name = toolNameOf(event);
      if (!event.isTrusted) return;
      const form = formOf(name);
      const entry = catalog.entries.get(name);
      if (form) forms.onFilled(form);
      else if (entry && !entry.declaration && !pageCalls.values().some((called) => called.name === name)) {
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
      if (!event.isTrusted) return;
      if (forms.callOn(toolNameOf(event))) hook.catchUp();
      const isAmbiguous = event.currentTarget !== window;
      const call = calls.find(
        ({ form, record }) =>
          (form || !isAmbiguous) && record.toolName === toolNameOf(event) && record.caller === 'external',
      );
      if (call) calls.end(call, { status: 'cancelled' });
    },
  };
}
