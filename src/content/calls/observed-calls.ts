import { isOwnCall, type Outcome } from '../../core/model/call.ts';
import type { HookReport, HookReportOf } from '../../protocol/hook-reports.ts';
import type { Leaving } from '../../webmcp/leaving.ts';
import type { FormCalls } from './form-calls.ts';
import { formOf, navigationBy, type OpenCall, type OpenCalls, type Stage } from './open-calls.ts';

export interface CallObserver {
  onReport(report: HookReport): void;
  /** A call has reached a script tool whose `execute` the hook does not watch. */
  onUnwatchedCall(name: string): void;
  /** `hasSignal`: a script tool's own signal says which call is meant, so this event need not. */
  onCancelled(name: string, hasSignal: boolean): void;
}

const UNSEEN: Outcome = {
  status: 'unknown',
  reason: 'The tool was registered before the inspector could watch it. Reload the page to see its calls.',
};

/** Follows the calls of other callers, and adds to our own what only the page's world can see. */
export function createCallObserver(
  calls: OpenCalls,
  forms: Pick<FormCalls, 'callOn'>,
  leaving: Pick<Leaving, 'since'>,
): CallObserver {
  const executionOf = (id: number): OpenCall | undefined =>
    calls.find(({ stage }) => stage.type === 'executing' && stage.executionId === id);

  const isOwnSent = ({ stage, record }: OpenCall, name: string): boolean =>
    stage.type === 'sent' && isOwnCall(record) && record.toolName === name;

  function onStarted({ id, name, input, time, untrusted }: HookReportOf<'started'>): void {
    const stage = { type: 'executing', executionId: id } as const;
    const own = calls.find((call) => isOwnSent(call, name) && call.record.input === input);
    if (own) calls.advance(own, stage, { reachedTool: true });
    else calls.advance(calls.openForeign({ toolName: name, input, time, untrusted }), stage);
  }

  function onAnswered(call: OpenCall, stage: Stage, report: HookReportOf<'ended' | 'form-responded'>): void {
    const { result, returnKind, thrown, time } = report;
    calls.advance(call, stage, { returnKind, thrown: thrown ?? call.record.thrown });
    // The browser's answer is often lost with a document that is leaving.
    const hasLeft = isOwnCall(call.record) && (leaving.since ?? 0) >= call.record.time;
    if (hasLeft && result && returnKind !== 'empty-string') calls.end(call, result, time);
    calls.endUnlessReceived(call, result ?? { status: 'failed' }, time);
  }

  function onFormReport(report: HookReportOf<'form-responding' | 'form-responded'>): void {
    const call = forms.callOn(report.name);
    if (!call || !('submission' in call.stage)) return;
    const stage = { ...call.stage, type: 'responding' } as const;
    if (report.type === 'form-responding') calls.advance(call, stage);
    else onAnswered(call, { ...stage, result: report.result }, report);
  }

  /** An error belongs to a form's call if it comes while the submit event is being dispatched. */
  function onUncaught({ thrown }: HookReportOf<'uncaught'>): void {
    const call = calls.find(({ stage }) => 'submission' in stage && stage.submission.event.eventPhase > 0);
    if (call && !call.record.thrown)
      calls.advance(call, call.stage, { thrown: { ...thrown, inSubmitHandler: true } });
  }

  function onPageReceived({ id, result, error, time }: HookReportOf<'page-received'>): void {
    // A call can fail before its tool runs, or go to a tool whose `execute` is not watched.
    const unreached = calls.pageCalls.get(id);
    const call = unreached
      ? calls.openForeign({ toolName: unreached.name, time: unreached.time })
      : calls.find(({ pageCallId }) => pageCallId === id);
    if (!call) return;
    const toolResult = 'result' in call.stage ? call.stage.result : undefined;
    if (error?.startsWith('AbortError')) calls.end(call, { status: 'cancelled' }, time);
    else if (error !== undefined) calls.end(call, { status: 'failed', error }, time);
    else calls.end(call, navigationBy(call) ?? result ?? toolResult ?? UNSEEN, time);
  }

  return {
    onReport(report) {
      if (report.type === 'started') onStarted(report);
      else if (report.type === 'page-called') calls.expectPageCall(report.id, report);
      else if (report.type === 'uncaught') onUncaught(report);
      else if (report.type === 'page-received') onPageReceived(report);
      else if (report.type === 'form-responding' || report.type === 'form-responded') onFormReport(report);
      else if (report.type === 'ended' || report.type === 'aborted') {
        const call = executionOf(report.id);
        if (!call) return;
        if (report.type === 'ended') onAnswered(call, { type: 'executed', result: report.result }, report);
        else calls.endUnlessReceived(call, { status: 'cancelled' }, report.time);
      }
    },

    onUnwatchedCall(name) {
      if ([...calls.pageCalls.values()].some((called) => called.name === name)) return;
      const own = calls.find((call) => isOwnSent(call, name));
      if (own) calls.advance(own, { type: 'activated' });
      else calls.end(calls.openForeign({ toolName: name }), UNSEEN);
    },

    onCancelled(name, hasSignal) {
      const call = calls.find(
        (one) =>
          (formOf(one) || !hasSignal) && one.record.toolName === name && one.record.caller === 'external',
      );
      if (call) calls.end(call, { status: 'cancelled' });
    },
  };
}
