import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { type Json, toPointer } from '../../core/json/json.ts';
import { mapLeaves } from '../../core/json/map-json.ts';
import { shorten } from '../../core/schema/describe.ts';
import { quote } from '../../core/suites/failures.ts';
import { compactJson } from '../../core/suites/own-format.ts';
import { recordedResult } from '../../core/suites/record.ts';
import { isCallStep, type Step, type StoredSuite } from '../../core/suites/suite.ts';
import { revealHidden } from '../../core/text/hidden-characters.ts';
import { stepActionsOf } from '../../state/suites/steps.ts';
import { useSession } from '../context.ts';

const STEPS_BACK = 10;
const VALUES_PER_STEP = 40;

const EXAMPLES: Json[] = [
  { $secret: 'NAME' },
  { $contains: 'text' },
  { $pattern: '^text$' },
  { $type: 'string' },
  { $gt: 0 },
  { $gte: 0 },
  { $lt: 0 },
  { $lte: 0 },
  { $each: { id: { $type: 'number' } } },
  { $minItems: 1 },
  { $any: true },
];

interface Snippet {
  text: string;
  label: string;
}

function referencesTo(stepId: string, result: Json | undefined): Snippet[] {
  const snippets = [{ text: compactJson({ $from: stepId }), label: `The result of ${stepId}` }];
  mapLeaves(result ?? null, (leaf, path) => {
    if (path.length === 0 || snippets.length > VALUES_PER_STEP) return leaf;
    const $from = stepId + toPointer(path);
    snippets.push({
      text: compactJson({ $from }),
      label: `${$from} = ${shorten(quote(leaf, [], path), 24)}`,
    });
    return leaf;
  });
  return snippets;
}

/** Directives to put at a field's cursor, among them each value that the steps before this one last returned. */
export function Snippets({ suite, step }: { suite: StoredSuite; step: Step }): JSX.Element {
  const session = useSession();
  const { lastCallOf } = stepActionsOf(session);
  const earlier = suite.steps
    .slice(0, suite.steps.indexOf(step))
    .filter(isCallStep)
    .slice(-STEPS_BACK)
    .reverse();
  const references = earlier.flatMap(({ id }) => {
    const call = lastCallOf(suite, id);
    return referencesTo(id, call && recordedResult(call, session.activity.events.peek())?.value);
  });
  const snippets = [...references, ...EXAMPLES.map(compactJson).map((text) => ({ text, label: text }))];
  const picked = useSignal('');
  const text = (snippets.find((snippet) => snippet.text === picked.value) ?? snippets[0])?.text ?? '';

  const insertInto =
    (name: string) =>
    (event: Event): void => {
      const pane = (event.currentTarget as Element).closest('.pane');
      const field = pane?.querySelector<HTMLTextAreaElement>(`textarea[name="${name}"]`);
      field?.focus();
      field?.setRangeText(text, field.selectionStart, field.selectionEnd, 'select');
      field?.dispatchEvent(new Event('input'));
    };

  return (
    <div class="row wrap snippets">
      <select
        class="mono truncate"
        aria-label="Value or operator"
        value={text}
        onChange={(event) => {
          picked.value = event.currentTarget.value;
        }}
      >
        {snippets.map((snippet) => (
          <option value={snippet.text}>{revealHidden(snippet.label)}</option>
        ))}
      </select>
      <button type="button" onClick={insertInto('input')}>
        Insert in input
      </button>
      <button type="button" onClick={insertInto('result')}>
        Insert in result
      </button>
    </div>
  );
}
