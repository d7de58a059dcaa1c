import type { FormReport } from '../core/model/frame.ts';
import { countPlainForms, lightForms, reportForm } from '../webmcp/forms.ts';
import type { Catalog } from './catalog.ts';
import type { FormCalls } from './form-calls.ts';
import type { Panels } from './panels.ts';

export interface FormWatch {
  /** Form events do not leave a shadow root, so each tool form's root is listened to. */
  listenAround(form: HTMLFormElement): void;
  /** Tells the panels what the forms hold, if that has changed. */
  publish(options?: { evenIfSame: boolean }): void;
}

interface FormWatchParts {
  catalog: Catalog;
  formCalls: FormCalls;
  panels: Panels;
}

export function createFormWatch(
  { catalog, formCalls, panels }: FormWatchParts,
  signal: AbortSignal,
): FormWatch {
  let published = '';

  function reportForms(): FormReport[] {
    const toolForms = new Set<HTMLFormElement>();
    for (const { form } of catalog.entries.values()) if (form) toolForms.add(form);
    return [...new Set([...lightForms(), ...toolForms])].map((form) => reportForm(form, toolForms.has(form)));
  }

  const publish: FormWatch['publish'] = (options) => {
    if (panels.count === 0 || catalog.status.access === 'connecting') return;
    const update = { forms: reportForms(), plainForms: countPlainForms() };
    const text = JSON.stringify(update);
    if (options?.evenIfSame || text !== published) panels.broadcast(update);
    published = text;
  };

  const listeners: Record<string, EventListener> = {
    submit: (event) => formCalls.onSubmit(event as SubmitEvent),
    reset: formCalls.onReset,
    input: () => publish(),
  };

  return {
    listenAround(form) {
      const root = Node.prototype.getRootNode.call(form);
      for (const [type, listener] of Object.entries(listeners))
        root.addEventListener(type, listener, { capture: true, signal });
    },
    publish,
  };
}
