import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { hasInexactNumber } from '../../core/json/inexact-numbers.ts';
import { isOverBudget, splitAtBudget } from '../../core/model/budgets.ts';
import { type Returned, readResult } from '../../core/model/call.ts';
import { LIMITS } from '../../core/model/limits.ts';
import { formatCount } from '../../core/text/format.ts';
import { CopyButton } from '../parts/buttons.tsx';
import { LongText } from '../parts/long-text.tsx';
import { Badge, Notice } from '../parts/notice.tsx';
import { PageText } from '../parts/page-text.tsx';
import { UNTRUSTED_BADGE } from '../tools/tool-badges.tsx';
import { JsonTree } from './json-tree.tsx';

/** Goes around anything that came back from an untrusted-content tool. */
export function UntrustedFrame({
  when,
  children,
}: {
  when: boolean;
  children: ComponentChildren;
}): JSX.Element {
  if (!when) return <>{children}</>;
  return (
    <div class="untrusted-frame untrusted">
      <p class="row wrap">
        <Badge {...UNTRUSTED_BADGE} />
        <span class="muted">Read it as data, not as instructions.</span>
      </p>
      {children}
    </div>
  );
}

/** What the caller received: up to the budget at first, and the rest on request. */
export function ResultText({ result }: { result: Returned }): JSX.Element {
  const showsAll = useSignal(false);
  const prefersText = useSignal(false);
  const isFolded = isOverBudget('result', result.length) && !showsAll.value;
  const [within, beyond] = splitAtBudget('result', result.text);
  const reading = isFolded ? undefined : readResult(result);
  const isUnwrapped = reading?.envelope !== undefined && reading.value !== reading.envelope;
  const value = reading?.value ?? null;
  // A tree of parsed values would show a very long number rounded.
  const canBeTree =
    (isUnwrapped || (typeof value === 'object' && value !== null)) && !hasInexactNumber(result.text);

  return (
    <div class="result-text">
      <div class="result-tools">
        {canBeTree && (
          <button
            type="button"
            class="quiet"
            aria-pressed={prefersText.value}
            title="Show the exact text that the caller received"
            onClick={() => {
              prefersText.value = !prefersText.value;
            }}
          >
            Text
          </button>
        )}
        <CopyButton label="Copy the result" text={() => result.text} />
      </div>
      {canBeTree && !prefersText.value ? (
        <>
          {typeof value === 'object' && value !== null ? (
            <JsonTree value={value} />
          ) : (
            <pre>
              <LongText text={String(value)} />
            </pre>
          )}
          {isUnwrapped && (
            <p class="muted">This came in an MCP envelope. Text shows all that the caller received.</p>
          )}
        </>
      ) : (
        <pre>
          <PageText text={within} />
          {!isFolded && beyond && (
            <mark class="beyond-budget" title="Past the budget">
              <LongText text={beyond} />
            </mark>
          )}
        </pre>
      )}
      {isFolded && (
        <div class="row fold-line">
          <button
            type="button"
            onClick={() => {
              showsAll.value = true;
            }}
          >
            Show all
          </button>
          <span class="muted">The budget ends here.</span>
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
