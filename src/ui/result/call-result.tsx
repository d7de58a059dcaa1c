import './result.css';
import type { JSX } from 'preact';
import { isNearBudget } from '../../core/model/budgets.ts';
import { type Call, FORM_IN_USE, type ReturnKind, reportedFailure } from '../../core/model/call.ts';
import { takeCodePoints } from '../../core/text/code-points.ts';
import { formatDuration } from '../../core/text/format.ts';
import { BudgetMeter } from '../parts/budget.tsx';
import { Badge, Notice } from '../parts/notice.tsx';
import { PageText } from '../parts/page-text.tsx';
import { Destination } from './destination.tsx';
import { Failure, MissingStack, UncaughtError } from './failure.tsx';
import { FormInUse } from './form-in-use.tsx';
import { OutputCheck } from './output-check.tsx';
import { ResultText, UntrustedFrame } from './result-text.tsx';
import { SpendingFold } from './spending.tsx';
import { statusBadge } from './status.ts';

const CONVERSIONS: Partial<Record<ReturnKind, string>> = {
  undefined: 'The tool returned undefined, so the caller received the text "undefined".',
  'empty-string': 'The tool returned an empty string, which Chrome replaces with a stock phrase.',
  'ill-formed-string': 'The tool returned a string with a lone surrogate, which Chrome turns into null.',
  'not-json': 'The tool returned a value that JSON does not have, such as NaN, a BigInt or a function.',
  'opaque-object':
    'The tool returned an object that loses its contents in JSON, such as a Map, an Error or an element.',
  unserializable: 'The tool returned an object that cannot be serialized: it is circular or holds a BigInt.',
};

function OutcomeBody({ call }: { call: Call }): JSX.Element {
  const { outcome } = call;
  switch (outcome.status) {
    case 'running':
      return <p class="muted">The tool has not answered yet.</p>;
    case 'waiting':
      return (
        <Notice tone="warning" title="Filled, waiting for you to submit.">
          Check the form on the page and submit it there. There is no timeout.
        </Notice>
      );
    case 'returned': {
      const failure = reportedFailure(outcome);
      return (
        <UntrustedFrame when={call.untrusted}>
          {failure !== undefined && (
            <Notice tone="danger" title="The tool reported a failure.">
              <PageText text={takeCodePoints(failure, 500)} />
            </Notice>
          )}
          {isNearBudget('result', outcome.length) && <SpendingFold result={outcome} />}
          <MissingStack call={call} />
          <ResultText result={outcome} />
          {failure === undefined && <OutputCheck call={call} result={outcome} />}
        </UntrustedFrame>
      );
    }
    case 'navigated':
      return <Destination call={call} />;
    case 'failed':
      return (
        <UntrustedFrame when={call.untrusted}>
          <Failure call={call} error={outcome.error} />
        </UntrustedFrame>
      );
    case 'cancelled':
      return <p>The call was cancelled. What the tool had already done is not undone.</p>;
    default:
      if (outcome.reason === FORM_IN_USE) return <FormInUse call={call} reason={outcome.reason} />;
      return (
        <Notice
          tone="warning"
          title={outcome.status === 'refused' ? 'Nothing ran.' : 'The outcome is unknown.'}
        >
          {outcome.reason}
        </Notice>
      );
  }
}

/** How a call stands or ended. The same in every view. */
export function CallResult({ call, alwaysCounts }: { call: Call; alwaysCounts?: boolean }): JSX.Element {
  const { outcome, duration, returnKind } = call;
  const conversion = returnKind && CONVERSIONS[returnKind];
  return (
    <section class="result" aria-label="Result">
      <div class="row section-heading">
        <h3>Result</h3>
        <span class="row" aria-live="polite">
          <Badge {...statusBadge(call)} />
        </span>
        {duration !== undefined && outcome.status !== 'refused' && (
          <span class="meter">{formatDuration(duration)}</span>
        )}
        <span class="grow" />
        {outcome.status === 'returned' && (
          <BudgetMeter budget="result" text={outcome.text} length={outcome.length} always={alwaysCounts} />
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <div class="result-body stack" tabIndex={0}>
        {conversion && (
          <Notice tone="warning" title="The value was changed on the way.">
            {conversion}
          </Notice>
        )}
        <UncaughtError call={call} />
        <OutcomeBody call={call} />
      </div>
    </section>
  );
}
