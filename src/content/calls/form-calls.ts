import type { CallRecord } from '../../core/model/call.ts';
import type { FormSnapshot } from '../../webmcp/forms.ts';
import { formOf, type OpenCall, type OpenCalls, type Submission } from './open-calls.ts';

export interface FormCalls {
  /** A call has reached the form. It has been filled by now, and submitted if it submits itself, unless that failed. */
  onActivated(snapshot: FormSnapshot, isWaiting: boolean): void;
  /** Gives the function to call after the page's own handlers, when it is known what comes of the submission. */
  onSubmit(snapshot: FormSnapshot, submission: Submission, isAgents: boolean): (() => void) | undefined;
  onReset(form: HTMLFormElement): void;
  /** A form's call ends without any event when its tool is redefined or removed. */
  endWhere(isGone: (name: string, form: HTMLFormElement) => boolean): void;
  callOn(name: string): OpenCall | undefined;
}

const SUPERSEDED = 'Another caller filled the form, so the browser will never answer this call.';
const UNANSWERED = 'The page called preventDefault() on the submit event without calling respondWith().';
const NOT_ACCEPTED =
  'The browser turned the call down. Its input may not fit the form, or a field failed validation.';

/** A password can be typed on the page at any stage, so each adds to those seen before. */
function passwordsOf({ record }: OpenCall, { passwords, passwordFields }: FormSnapshot): Partial<CallRecord> {
  return { passwordFields, passwords: [...new Set([...(record.passwords ?? []), ...passwords])] };
}

/** Follows calls to forms through the DOM's events, since the browser reports no ending for them. */
export function createFormCalls(calls: OpenCalls): FormCalls {
  const submittedBeforeActivation = new WeakSet<HTMLFormElement>();
  const callOn: FormCalls['callOn'] = (name) =>
    calls.find((call) => formOf(call) && call.record.toolName === name);

  function ownSentCall(name: string): OpenCall | undefined {
    const call = callOn(name);
    return call?.stage.type === 'sent' ? call : undefined;
  }

  /** The call that has just filled the form, which takes it over from any earlier one. */
  function claim({ name, input }: FormSnapshot): OpenCall {
    const earlier = callOn(name);
    if (earlier && earlier.stage.type !== 'sent')
      calls.end(earlier, { status: 'unknown', reason: SUPERSEDED });
    return ownSentCall(name) ?? calls.openForeign({ toolName: name, input, isInputFromForm: true });
  }

  return {
    callOn,

    onActivated(snapshot, isWaiting) {
      const { form, name } = snapshot;
      if (submittedBeforeActivation.delete(form)) return;
      if (isWaiting) {
        const call = claim(snapshot);
        calls.advance(
          call,
          { type: 'filled', form },
          { outcome: { status: 'waiting' }, ...passwordsOf(call, snapshot) },
        );
        return;
      }
      // What the form holds now need not be what the caller sent.
      const call = ownSentCall(name) ?? calls.openForeign({ toolName: name });
      calls.endUnlessReceived(call, { status: 'failed', error: NOT_ACCEPTED });
    },

    onSubmit(snapshot, submission, isAgents) {
      const { form, name, submitsItself } = snapshot;
      const isAutomatic = isAgents && submitsItself;
      const call = isAutomatic ? claim(snapshot) : (callOn(name) ?? (isAgents && claim(snapshot)));
      if (!call) return undefined;
      if (isAutomatic) submittedBeforeActivation.add(form);
      const changes = {
        outcome: { status: 'running' },
        wasSubmitted: true,
        ...passwordsOf(call, snapshot),
      } as const;
      calls.advance(call, { type: 'submitted', form, submission }, changes);
      return () => {
        if (!submission.event.defaultPrevented)
          calls.endUnlessReceived(call, { status: 'navigated', target: submission.target });
        else if (call.stage.type === 'submitted')
          calls.endUnlessReceived(call, { status: 'failed', error: UNANSWERED });
      };
    },

    onReset(form) {
      const call = calls.find((one) => formOf(one) === form);
      if (call) calls.endUnlessReceived(call, { status: 'cancelled' });
    },

    endWhere(isGone) {
      for (const call of calls.all()) {
        const form = formOf(call);
        if (form && call.stage.type !== 'responding' && isGone(call.record.toolName, form))
          calls.endUnlessReceived(call, { status: 'cancelled' });
      }
    },
  };
}
