import './mask-review.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { MIN_ECHO_LENGTH } from '../../core/secrets/names.ts';
import type { MaskChoices, MaskedValue } from '../../core/secrets/review.ts';
import { takeCodePoints } from '../../core/text/code-points.ts';
import { formatCount, plural } from '../../core/text/format.ts';
import { PageText } from './page-text.tsx';
import { ShowMore } from './show-more.tsx';

const PAGE_SIZE = 50;
const SHOWN_LENGTH = 200;

interface MaskReviewProps {
  /** What would be masked if nothing were kept. */
  masked: readonly MaskedValue[];
  choices: MaskChoices;
  onChange(choices: MaskChoices): void;
}

function AddValue({ masked, choices, onChange }: MaskReviewProps): JSX.Element {
  const isOpen = useSignal(false);
  const text = useSignal('');
  const isTooShort = useSignal(false);
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => box.current?.focus(), [isOpen.value]);

  function add(): void {
    const value = text.value.trim();
    if (!value) return;
    isTooShort.value = value.length < MIN_ECHO_LENGTH;
    if (isTooShort.value) return;
    onChange({ kept: choices.kept.filter((kept) => kept !== value), added: [...choices.added, value] });
    text.value = '';
  }

  if (!isOpen.value) {
    const open = (): void => {
      isOpen.value = true;
    };
    return (
      <div>
        <button type="button" onClick={open}>
          {masked.length > 0 ? 'Mask another value' : 'Mask a value'}
        </button>
      </div>
    );
  }
  const latest = choices.added.at(-1);
  const isAbsent = latest !== undefined && !masked.some(({ value }) => value.includes(latest));
  return (
    <>
      <div class="row">
        <input
          ref={box}
          class="grow"
          aria-label="Value to mask"
          placeholder="Value to mask"
          autocomplete="off"
          value={text.value}
          onInput={(event) => {
            text.value = event.currentTarget.value;
          }}
          // A value that is typed and left must not go out unmasked.
          onBlur={add}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            // Enter would otherwise submit the dialog, with the value still unmasked.
            event.preventDefault();
            add();
          }}
        />
        <button type="button" onClick={add}>
          Mask
        </button>
      </div>
      <p class="muted" aria-live="polite">
        {isTooShort.value
          ? `Give at least ${MIN_ECHO_LENGTH} characters. Fewer would match ordinary text.`
          : isAbsent && 'That value was not found here.'}
      </p>
    </>
  );
}

/** Lists what an export or a save will mask, and lets the person keep a value or mask another. */
export function MaskReview(props: MaskReviewProps): JSX.Element {
  const { masked, choices, onChange } = props;
  const id = useId();
  const limit = useSignal(PAGE_SIZE);
  const kept = new Set(choices.kept);
  const keptCount = masked.filter(({ value }) => kept.has(value)).length;

  function toggle(value: string): void {
    if (!kept.delete(value)) kept.add(value);
    onChange({ ...choices, kept: [...kept] });
  }

  return (
    <div class="mask-review stack">
      {masked.length > 0 && (
        <>
          <p>
            <strong id={id}>{plural(masked.length - keptCount, 'value')} will be masked</strong>
            {keptCount > 0 && `, and ${formatCount(keptCount)} kept`}.{' '}
            <span class="muted">Untick one to keep it.</span>
          </p>
          <ul aria-labelledby={id}>
            {masked.slice(0, limit.value).map(({ value, reason, effects }) => (
              <li key={value}>
                <label>
                  <input type="checkbox" checked={!kept.has(value)} onChange={() => toggle(value)} />
                  <span class="mono truncate">
                    <PageText text={takeCodePoints(value, SHOWN_LENGTH)} />
                  </span>
                  <span class="muted">
                    <PageText
                      text={
                        kept.has(value)
                          ? 'Kept as it is'
                          : [
                              choices.added.includes(value) ? 'Added by you' : takeCodePoints(reason, 80),
                              ...effects,
                            ].join('; ')
                      }
                    />
                  </span>
                </label>
              </li>
            ))}
          </ul>
          <ShowMore limit={limit} total={masked.length} />
        </>
      )}
      <AddValue {...props} />
    </div>
  );
}
