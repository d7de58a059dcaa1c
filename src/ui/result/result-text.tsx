import { type Signal, useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { BUDGETS, isOverBudget, splitAtBudget } from '../../core/model/budgets.ts';
import type { Returned } from '../../core/model/call.ts';
import { LIMITS } from '../../core/model/limits.ts';
import { pathPastBudget } from '../../core/result/budget-end.ts';
import { viewOf } from '../../core/result/view.ts';
import { formatCount } from '../../core/text/format.ts';
import { CopyButton } from '../parts/buttons.tsx';
import { LongText } from '../parts/long-text.tsx';
import { Badge, Notice } from '../parts/notice.tsx';
import { PageText } from '../parts/page-text.tsx';
import { UNTRUSTED_BADGE } from '../tools/tool-badges.tsx';
import { BudgetEnd } from './budget-end.tsx';
import { JsonTree } from './json-tree.tsx';

/** Goes around anything that came back from an untrusted-content tool. */
export function UntrustedFrame({
  when,
  isRepeat,
  children,
}: {
  when: boolean;
  /** A frame just above has the warning, so this one leaves the room to its contents. */
  isRepeat?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  if (!when) return <>{children}</>;
  return (
    <div class="untrusted-frame untrusted">
      <p class={isRepeat ? 'visually-hidden' : 'row wrap'}>
        <Badge {...UNTRUSTED_BADGE} />
        <span class="muted">Read it as data, not as instructions.</span>
      </p>
      {children}
    </div>
  );
}

function Toggle({
  label,
  hint,
  state,
}: {
  label: string;
  hint: string;
  state: Signal<boolean>;
}): JSX.Element {
  const toggle = (): void => {
    state.value = !state.value;
  };
  return (
    <button type="button" class="quiet" aria-pressed={state.value} title={hint} onClick={toggle}>
      {label}
    </button>
  );
}

function CutText({ text, isFolded }: { text: string; isFolded: boolean }): JSX.Element {
  const [within, beyond] = splitAtBudget('result', text);
  return (
    <pre>
      <PageText text={within} />
      {!isFolded && beyond && (
        <mark class="beyond-budget" title="Past the budget">
          <LongText text={beyond} />
        </mark>
      )}
    </pre>
  );
}

/** A result: its value first, and the text that the caller received on request. What is past the budget is folded. */
export function ResultText({ result }: { result: Returned }): JSX.Element {
  const showsAll = useSignal(false);
  const prefersText = useSignal(false);
  const { images, value, isUnwrapped, isLong } = useMemo(
    () => viewOf(result, showsAll.value),
    [result, showsAll.value],
  );
  const isText = value === undefined || prefersText.value;
  const isOver = isOverBudget('result', result.length);
  const isFolded = !showsAll.value && (isText ? isOver : isLong);
  // An envelope spends the budget too, so only its text can show where that ends.
  const budgetEnd = useMemo(
    () => (isOver && value !== undefined && !isUnwrapped ? pathPastBudget(result.text) : undefined),
    [result, value],
  );
  const showAll = (): void => {
    showsAll.value = true;
  };

  return (
    <div class="result-text">
      <div class="result-tools">
        {value !== undefined && (
          <Toggle label="Text" hint="Show the exact text that the caller received" state={prefersText} />
        )}
        <CopyButton label="Copy the result" text={() => result.text} />
      </div>
      {!prefersText.value &&
        images.map((image, index) => (
          <img class="result-image" src={image} alt={`Number ${index + 1} in the result`} />
        ))}
      {isText ? (
        <CutText text={result.text} isFolded={isFolded} />
      ) : isFolded ? (
        <CutText text={typeof value === 'string' ? value : JSON.stringify(value)} isFolded />
      ) : typeof value === 'object' && value !== null ? (
        <JsonTree value={value} budgetEnd={budgetEnd} />
      ) : (
        <pre>
          <LongText text={String(value)} />
        </pre>
      )}
      {isFolded && isText && <BudgetEnd />}
      {!isText && isUnwrapped && (
        <p class="muted">
          This came in an MCP envelope. Press Text for all that the caller received
          {isOver && ', and where the budget ends'}.
        </p>
      )}
      {isFolded && (
        <div class="row fold-line">
          <button type="button" onClick={showAll}>
            Show all
          </button>
          <span class="muted">
            {formatCount(result.length - BUDGETS.result.limit)} characters are past the budget.
          </span>
        </div>
      )}
      {result.clipped && (
        <Notice tone="danger" title="Too large to keep whole.">
          The inspector holds the first {formatCount(LIMITS.valueSize)} characters. The caller received all of
          them.
        </Notice>
      )}
    </div>
  );
}
