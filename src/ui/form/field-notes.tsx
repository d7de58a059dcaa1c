import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Control } from '../../core/form/controls.ts';
import { toEntry } from '../../core/form/entry.ts';
import { splitAtBudget } from '../../core/model/budgets.ts';
import { tupleLength } from '../../core/schema/children.ts';
import { describeRules, describeValue, listSome } from '../../core/schema/describe.ts';
import { textOf } from '../../core/schema/parts.ts';
import type { Shape } from '../../core/schema/shape.ts';
import { constantOf } from '../../core/schema/variant-names.ts';
import { codePointLabel, revealHidden, splitHidden } from '../../core/text/hidden-characters.ts';
import { BudgetedText, BudgetMeter } from '../parts/budget.tsx';
import { PageText } from '../parts/page-text.tsx';
import type { FieldProps } from './field-props.ts';

/** Shows a description up to its budget, and the rest on request. */
function Description({ text, name }: { text: string; name: string }): JSX.Element {
  const [isWhole, setWhole] = useState(false);
  const [within, beyond] = splitAtBudget('parameterDescription', text);
  if (!beyond)
    return (
      <>
        <PageText text={text} /> <BudgetMeter budget="parameterDescription" text={text} />
      </>
    );
  return (
    <>
      <BudgetedText budget="parameterDescription" text={isWhole ? text : within} />
      {isWhole ? ' ' : '… '}
      <button
        type="button"
        class="link"
        aria-label={`Read ${isWhole ? 'less' : 'more'} about ${name}`}
        onClick={() => setWhole(!isWhole)}
      >
        {isWhole ? 'less' : 'more'}
      </button>{' '}
      <BudgetMeter budget="parameterDescription" text={text} />
    </>
  );
}

const squash = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '');

/** Text boxes, selects and groups show their type by their look; the others have to say it. */
function typeWords(shape: Shape, control: Control): string[] {
  if (control === 'number') return [shape.kind];
  if (control !== 'json') return [];
  return [shape.kind === 'any' || shape.kind === 'choice' ? 'JSON' : `${shape.kind} as JSON`];
}

interface Props extends FieldProps {
  id: string;
  shape: Shape;
  control: Control;
  messages: string[];
}

export function FieldNotes({
  id,
  model,
  shape,
  control,
  entry,
  path,
  name,
  label,
  messages,
  onChange,
}: Props): JSX.Element {
  const rules = [
    ...(model.variants.length > 1 && control !== 'json' ? [] : typeWords(shape, control)),
    ...describeRules(shape),
  ].join(', ');
  const isRoot = path.length === 0;
  const title = isRoot ? undefined : textOf(model.parts, 'title');
  const ownText = model.description ?? (title && squash(title) !== squash(name) ? title : undefined);
  // The items of a list share one description, so only the first shows it.
  const isRepeat = model.parent?.kind === 'array' && Number(path.at(-1)) > tupleLength(model.parent);
  const texts = new Set([isRepeat ? undefined : ownText, textOf(shape.own, 'description')]);
  const fallback = constantOf(model) ? undefined : model.default;
  // A text box cannot mark them itself.
  const boxed = `${label ? path.at(-1) : ''}${'text' in entry ? entry.text : ''}`;
  const hidden = splitHidden(boxed).filter((run) => run.hidden);
  return (
    <div id={id} class="field-notes">
      <Messages messages={messages} />
      {rules && !isRepeat && (
        <span class="field-rules">
          <PageText text={rules} />{' '}
        </span>
      )}
      {fallback !== undefined && (
        <button
          type="button"
          class="link field-default"
          aria-label={`Use default ${revealHidden(describeValue(fallback))} for ${name}`}
          title="Use the default"
          onClick={() => onChange(toEntry(fallback))}
        >
          default <PageText text={describeValue(fallback)} />
        </button>
      )}
      {[...texts].map(
        (text) =>
          text && (
            <span class="field-description">
              <Description text={text} name={name} />{' '}
            </span>
          ),
      )}
      {hidden.length > 0 && (
        <p class="field-warning">
          Holds hidden characters:{' '}
          {listSome([...new Set(hidden.map(({ text }) => codePointLabel(text)))], ', ')}
        </p>
      )}
    </div>
  );
}

const MAX_MESSAGES = 8;

export function Messages({ messages }: { messages: readonly string[] }): JSX.Element {
  const more = messages.length - MAX_MESSAGES;
  return (
    <>
      {messages.slice(0, MAX_MESSAGES).map((message) => (
        <p class="field-issue">
          <PageText text={message} />
        </p>
      ))}
      {more > 0 && <p class="field-issue">And {more} more.</p>}
    </>
  );
}
