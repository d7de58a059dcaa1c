import type { FrameUpdate } from '../protocol/port.ts';
import { lightForms, reportForm } from '../webmcp/forms.ts';
import type { Catalog } from './tools/catalog.ts';

export interface FormReports {
  current(): FrameUpdate;
  /** Tells the panels what the forms hold, if that has changed. */
  publish(): void;
}

/** Keeps the panels told of an inspected document's forms and of what they hold. */
export function createFormReports(
  catalog: Catalog,
  send: (update: FrameUpdate) => void,
  signal: AbortSignal,
): FormReports {
  let published = '';

  function current(): FrameUpdate {
    const toolForms = new Set<HTMLFormElement>();
    for (const { form } of catalog.entries.values()) if (form) toolForms.add(form);
    for (const form of toolForms)
      Node.prototype.getRootNode.call(form).addEventListener('input', publish, { capture: true, signal });
    // Before the first read, every form would look as if it had failed to become a tool.
    const known = catalog.status.access === 'connecting' ? [] : [...new Set([...lightForms(), ...toolForms])];
    const forms = known.map((form) => reportForm(form, toolForms.has(form)));
    return { type: 'forms', forms };
  }

  function publish(): void {
    const update = current();
    const text = JSON.stringify(update);
    if (text !== published) send(update);
    published = text;
  }

  return { current, publish };
}
