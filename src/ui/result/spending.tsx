import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Returned, readResult } from '../../core/model/call.ts';
import { spendingOf } from '../../core/result/spending.ts';
import { takeCodePoints } from '../../core/text/code-points.ts';
import { formatCount } from '../../core/text/format.ts';
import { Fold } from '../parts/fold.tsx';
import { PageText } from '../parts/page-text.tsx';

function Shares({ result }: { result: Returned }): JSX.Element {
  const spending = useMemo(() => spendingOf(readResult(result), result.length), [result]);
  if (!spending) return <p class="muted">This result has no keys to break it down by.</p>;
  return (
    <>
      <ul class="shares" aria-label="What spends the budget">
        {spending.shares.map(({ path, label, size }) => (
          <li style={{ '--share': `${(100 * size) / result.length}%` }}>
            <span class={path === undefined ? 'grow truncate' : 'grow truncate mono'}>
              <PageText text={takeCodePoints(label, 200)} />
            </span>{' '}
            <span class="meter">{formatCount(size)}</span>
          </li>
        ))}
      </ul>
      {spending.repeated > 0 && (
        <p class="muted">
          The data is sent twice: as <code>structuredContent</code> and as text. Some libraries do that for
          every object. Return a string, or an envelope of your own, to send it once.
        </p>
      )}
    </>
  );
}

/** Which keys of a JSON result use up its budget. */
export function SpendingFold({ result }: { result: Returned }): JSX.Element | null {
  if (result.clipped || !/^\s*[[{]/.test(result.text)) return null;
  return (
    <Fold class="spending" summary="What spends the budget">
      {() => <Shares result={result} />}
    </Fold>
  );
}
