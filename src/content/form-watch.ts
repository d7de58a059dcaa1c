import type { FormReport } from '../core/frame.ts';
import type { Catalog } from './catalog.ts';
import { lightForms, reportForm } from './forms.ts';
import type { CallObserver } from './observed-calls.ts';
import type { Panels } from './panels.ts';

export interface FormWatch {
  /** Form events do not leave a shadow root, so each tool form's root is listened to. */
  listenAround(form: HTMLFormElement): void;
  /** Tells the panels what the forms hold, if that has changed. */
  publish(options?: { evenIfSame: boolean }): void;
}

interface FormWatchParts {
  catalog: Catalog;
  observer: CallObserver;
  panels: Panels;
}

export function createFormWatch(
  { catalog, observer, panels }: FormWatchParts,
  signal: AbortSignal,
): FormWatch {
  let published = '[]';

  function reportForms(): FormReport[] {
    const toolForms = new Set<HTMLFormElement>();
    for (const { form } of catalog.entries.values()) if (form) toolForms.add(form);
    return [...new Set([...lightForms(), ...toolForms])].map((form) => reportForm(form, toolForms.has(form)));
  }

  const publish: FormWatch['publish'] = (options) => {
    if (panels.count === 0 || catalog.status.access === 'connecting') return;
    const forms = reportForms();
    const text = JSON.stringify(forms);
    if (options?.evenIfSame || text !== published) panels.broadcast({ forms });
    published = text;
  };

  const listeners: Record<string, EventListener> = {
    submit: (event) => observer.onSubmit(event as SubmitEvent),
    reset: (event) => observer.onFormInterrupted(event.target),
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
