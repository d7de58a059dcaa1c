import './json-editor.css';
import type { JSX } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { describeIssue } from '../../core/form/contents.ts';
import { describeError } from '../../core/text/format.ts';
import type { Draft } from '../../state/tools/draft.ts';
import { Messages } from './field-notes.tsx';

export function JsonEditor({ draft }: { draft: Draft }): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const notesId = useId();
  const [editor, setEditor] = useState<typeof import('./code-mirror.ts')>();
  const [failure, setFailure] = useState<string>();

  useEffect(() => {
    import('./code-mirror.ts').then(setEditor, (error) =>
      setFailure(`The editor did not load: ${describeError(error)}`),
    );
  }, []);
  useEffect(() => {
    return parent.current ? editor?.mountJsonEditor(parent.current, draft, notesId) : undefined;
  }, [editor, draft, notesId]);

  return (
    <div>
      <div ref={parent} class="json-editor" />
      <div id={notesId} class="field-notes">
        <Messages messages={failure ? [failure] : draft.issues.value.map(describeIssue)} />
      </div>
    </div>
  );
}
