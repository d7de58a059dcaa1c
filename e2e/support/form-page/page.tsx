import '../../../src/ui/styles/theme.css';
import '../../../src/ui/styles/base.css';
import { type JSX, render } from 'preact';
import type { Json } from '../../../src/core/json/json.ts';
import { createDraft, type Draft } from '../../../src/state/tools/draft.ts';
import { InputEditor } from '../../../src/ui/form/input-editor.tsx';

export interface FormPage {
  clear(): void;
  /** Takes JSON text, because Playwright drops a `__proto__` key from an object. */
  showForm(schemaText: string | undefined): Draft;
  showBareInputs(count: number): void;
}

declare global {
  var formPage: FormPage;
}

const main = document.querySelector('main') as HTMLElement;

function BareInputs({ count }: { count: number }): JSX.Element {
  return (
    <div>
      {Array.from({ length: count }, (_, index) => (
        <label key={index} style={{ display: 'block' }}>
          field_{index} <input />
        </label>
      ))}
    </div>
  );
}

globalThis.formPage = {
  clear: () => render(null, main),
  showForm(schemaText) {
    const schema: Json | undefined = schemaText && JSON.parse(schemaText);
    const draft = createDraft(schema);
    render(<InputEditor draft={draft} />, main);
    return draft;
  },
  showBareInputs: (count) => render(<BareInputs count={count} />, main),
};
