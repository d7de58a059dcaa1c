import type { JSX } from 'preact';
import { excerptOf } from '../../core/audit/excerpt.ts';
import type { Finding } from '../../core/audit/finding.ts';
import type { Quote } from '../../core/audit/rule.ts';
import { readableDefinition } from '../../core/model/timeline.ts';
import { LongText } from '../parts/long-text.tsx';
import { PageText } from '../parts/page-text.tsx';
import { StackTrace } from '../parts/stack-trace.tsx';
import { TextDiff } from '../parts/text-diff.tsx';
import { UntrustedFrame } from '../result/result-text.tsx';

function Quotation({ quote }: { quote: Quote }): JSX.Element {
  const { before, marked, after } = excerptOf(quote);
  const objection = <PageText text={marked} />;
  return (
    <pre class="evidence">
      <PageText text={before} />
      {before || after ? <mark>{objection}</mark> : objection}
      <PageText text={after} />
    </pre>
  );
}

/** What the page said or did, shown as data. */
export function Evidence({ finding }: { finding: Finding }): JSX.Element {
  const { quote, detail, change, stack, calls } = finding;
  return (
    <UntrustedFrame when={Boolean(calls?.latest.untrusted && (quote || detail))}>
      {quote?.text && <Quotation quote={quote} />}
      {detail && (
        <pre class="evidence">
          <LongText text={detail} />
        </pre>
      )}
      {change && (
        <TextDiff
          before={readableDefinition(change.before)}
          after={readableDefinition(change.after)}
          legend="− before, + after"
        />
      )}
      <StackTrace stack={stack} frame={finding.frame} />
    </UntrustedFrame>
  );
}
