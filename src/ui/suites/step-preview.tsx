import type { JSX } from 'preact';
import type { Step } from '../../core/suites/suite.ts';
import { absoluteOrigin } from '../../core/suites/target.ts';
import { PageText } from '../parts/page-text.tsx';
import { JsonText } from '../result/json-text.tsx';

/** Steps in full, as they would be saved or run. */
export function StepPreview({ steps, site }: { steps: readonly Step[]; site: string }): JSX.Element {
  return (
    <ol class="step-preview">
      {steps.map(({ id, tool, origin, input, expect, skip }) => (
        <li key={id}>
          <strong class="mono">
            <PageText text={tool} />
          </strong>{' '}
          <span class="muted">
            {origin && <PageText text={`on ${absoluteOrigin(origin, site)} `} />}
            {expect === 'failure' && 'should fail '}
            {skip && 'skipped'}
          </span>{' '}
          <JsonText value={input} />
        </li>
      ))}
    </ol>
  );
}
