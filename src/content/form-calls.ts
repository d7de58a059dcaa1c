import { attributeOf, inputHeldBy } from '../webmcp/forms.ts';
import type { HookLink } from './hook-link.ts';
import type { OpenCall, OpenCalls, Submission } from './open-calls.ts';

export interface FormCalls {
  /** A caller has filled the form. An auto-submitting one has also been submitted by now, if it could be. */
  onFilled(form: HTMLFormElement): void;
  onSubmit(event: SubmitEvent): void;
  onReset(event: Event): void;
  /** The tool was redefined or removed, which ends its call without any event. */
  onToolChanged(name: string): void;
  /** Does the same for each call whose form is no longer the tool of its name. */
  endUnless(isTool: (name: string, form: HTMLFormElement) => boolean): void;
  callOn(name: string): OpenCall | undefined;
}

const SUPERSEDED = 'Another caller filled the form, so the browser will never answer this call.';
const UNANSWERED = 'The page called preventDefault() on the submit event without calling respondWith().';
const NOT_SUBMITTED = 'The form could not be submitted. A field may have failed validation.';

function targetOf(form: HTMLFormElement, submitter: HTMLElement | null): Submission['target'] {
  const read = (name: string): string | null =>
    submitter?.getAttribute(`form${name}`) ?? attributeOf(form, name);
  if (read('method')?.toLowerCase() === 'dialog') return 'dialog';
  const target = read('target') ?? document.querySelector('base')?.target ?? '';
  const ownNames = ['', '_self', window.name, ...(window === top ? ['_top', '_parent'] : [])];
  return ownNames.includes(target) ? 'self' : 'other';
}

/** Follows calls to forms through the DOM's events, since the browser reports no ending for them. */
export function createFormCalls(calls: OpenCalls, hook: HookLink): FormCalls {
  const submittedBeforeActivation = new WeakSet<HTMLFormElement>();
  const nameOf = (form: HTMLFormElement): string => attributeOf(form, 'toolname') ?? '';
  const submitsItself = (form: HTMLFormElement): boolean => attributeOf(form, 'toolautosubmit') !== null;
  const callOn: FormCalls['callOn'] = (name) =>
    calls.find(({ form, record }) => form && record.toolName === name);

  /** The call that has just filled the form, which takes it over from any earlier one. */
  function claim(form: HTMLFormElement): OpenCall {
    const name = nameOf(form);
    let call = callOn(name);
    if (call?.activated) calls.end(call, { status: 'unknown', reason: SUPERSEDED });
    if (!call || call.activated) call = calls.openForeign(name, inputHeldBy(form));
    return Object.assign(call, { form, activated: true });
  }

  function onToolChanged(name: string): void {
    const call = callOn(name);
    if (call && !call.isResponding) calls.endUnlessReceived(call, { status: 'cancelled' });
  }

  return {
    callOn,

    onFilled(form) {
      if (submittedBeforeActivation.delete(form)) return;
      const call = claim(form);
      if (submitsItself(form)) calls.endUnlessReceived(call, { status: 'failed', error: NOT_SUBMITTED });
      else calls.update(call, { outcome: { status: 'waiting' } });
    },

    onSubmit(event) {
      const form = event.target;
      if (!(form instanceof HTMLFormElement) || !nameOf(form)) return;
      hook.catchUp();
      const isAgents = Reflect.get(event, 'agentInvoked');
      const isAutomatic = isAgents && submitsItself(form);
      const call = isAutomatic ? claim(form) : (callOn(nameOf(form)) ?? (isAgents && claim(form)));
      if (!call) return;
      if (isAutomatic) submittedBeforeActivation.add(form);
      const target = targetOf(form, event.submitter);
      call.submission = { event, target };
      calls.update(call, { outcome: { status: 'running' } });
      // What comes of it is known only after the page's own handlers.
      setTimeout(() => {
        hook.catchUp();
        if (!event.defaultPrevented) calls.endUnlessReceived(call, { status: 'navigated', target });
        else if (!call.isResponding) calls.endUnlessReceived(call, { status: 'failed', error: UNANSWERED });
      });
    },

    onReset({ target }) {
      const call = calls.find(({ form }) => form === target);
      if (!call) return;
      hook.catchUp();
      calls.endUnlessReceived(call, { status: 'cancelled' });
    },

    onToolChanged,

    endUnless(isTool) {
      for (const { form, record } of calls.all())
        if (form && !isTool(record.toolName, form)) onToolChanged(record.toolName);
    },
  };
}
