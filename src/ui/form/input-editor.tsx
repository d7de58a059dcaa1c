import './form.css';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Mode } from '../../core/form/contents.ts';
import { toPointer } from '../../core/json/json.ts';
import type { Draft } from '../../state/tools/draft.ts';
import { Notice } from '../parts/notice.tsx';
import { PageText } from '../parts/page-text.tsx';
import { Field } from './field.tsx';
import { DraftContext } from './hooks.ts';
import { JsonEditor } from './json-editor.tsx';

const MAX_SCHEMA_ERRORS = 5;

function Toolbar({ draft }: { draft: Draft }): JSX.Element {
  const modeButton = (mode: Mode, text: string): JSX.Element => (
    <button
      type="button"
      aria-pressed={draft.contents.value.mode === mode}
      onClick={() => draft.setMode(mode)}
    >
      {text}
    </button>
  );
  const canUndo = draft.canUndo.value;
  const sampleButton = useRef<HTMLButtonElement>(null);
  const undo = (): void => {
    draft.undo();
    // After the last step this button is removed, so the focus moves first.
    if (!draft.canUndo.peek()) sampleButton.current?.focus();
  };
  return (
    <div class="row wrap input-toolbar">
      <h3>Input</h3>
      <span class="input-modes">
        {modeButton('form', 'Form')}
        {modeButton('json', 'JSON')}
      </span>
      <span class="grow" />
      {canUndo && (
        <button type="button" class="quiet" title="Bring back what was replaced or removed" onClick={undo}>
          Undo
        </button>
      )}
      <button ref={sampleButton} type="button" class="quiet" onClick={draft.fillSample}>
        Fill sample
      </button>
      <button type="button" class="quiet" onClick={draft.reset}>
        Reset
      </button>
    </div>
  );
}

function Notices({ draft }: { draft: Draft }): JSX.Element {
  const schemaErrors = draft.schemaErrors.value;
  const refusal = draft.refusal.value;
  return (
    <>
      {refusal && (
        <p class="notice warning" role="alert">
          <PageText text={refusal} />
        </p>
      )}
      {schemaErrors.length > 0 && (
        <Notice tone="warning" title="The schema is malformed.">
          Its bad parts are not checked; any input can be written as JSON.
          {schemaErrors.slice(0, MAX_SCHEMA_ERRORS).map(({ path, message }) => (
            <p>
              <code>
                <PageText text={`#${toPointer(path)}`} />
              </code>{' '}
              <PageText text={message} />
            </p>
          ))}
          {schemaErrors.length > MAX_SCHEMA_ERRORS && (
            <p>And {schemaErrors.length - MAX_SCHEMA_ERRORS} more.</p>
          )}
        </Notice>
      )}
    </>
  );
}

function Editor({ draft }: { draft: Draft }): JSX.Element {
  const { mode, entry } = draft.contents.value;
  if (mode === 'json') return <JsonEditor draft={draft} />;
  return (
    <DraftContext.Provider value={draft}>
      <Field
        model={draft.model.value}
        entry={entry}
        path={[]}
        name="Input"
        required
        onChange={draft.setEntry}
      />
    </DraftContext.Provider>
  );
}

export function InputEditor({ draft }: { draft: Draft }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const { timesPointedOut } = draft.view;
  // In a long form, the issue that stopped Run may be scrolled out of view.
  useEffect(() => {
    const earlier = timesPointedOut.peek();
    return timesPointedOut.subscribe((times) => {
      if (times > earlier)
        requestAnimationFrame(() =>
          element.current?.querySelector('.field-issue')?.scrollIntoView({ block: 'nearest' }),
        );
    });
  }, [timesPointedOut]);
  return (
    <div ref={element} class="input-editor">
      <Toolbar draft={draft} />
      <Notices draft={draft} />
      {/* The key keeps the editor's history from passing to the next tool. */}
      <Editor key={draft} draft={draft} />
    </div>
  );
}
