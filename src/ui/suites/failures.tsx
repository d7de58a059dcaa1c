import type { JSX } from 'preact';
import type { StepReport } from '../../core/suites/report.ts';
import { PageText } from '../parts/page-text.tsx';
import { UntrustedFrame } from '../result/result-text.tsx';

/** Why a step failed, with expected against actual. */
export function Failures({ report, prefix = '' }: { report: StepReport; prefix?: string }): JSX.Element {
  const { failures, untrusted = false } = report;
  return (
    <UntrustedFrame
      when={untrusted && failures.some(({ kind }) => kind === 'mismatch' || kind === 'outcome')}
    >
      <ul class="failures notice danger" aria-label="Failures">
        {failures.map(({ message, expected, actual = '' }) => (
          <li>
            <strong>
              <PageText text={prefix + message} />
            </strong>
            {expected !== undefined && (
              <dl>
                <dt>Expected</dt>{' '}
                <dd class="mono">
                  <PageText text={expected} />
                </dd>{' '}
                <dt>Actual</dt>{' '}
                <dd class="mono">
                  <PageText text={actual} />
                </dd>
              </dl>
            )}
          </li>
        ))}
      </ul>
    </UntrustedFrame>
  );
}
