import type { JSX } from 'preact';
import { checksOf } from '../../core/suites/page-check.ts';
import type { Step } from '../../core/suites/suite.ts';
import { absoluteOrigin } from '../../core/suites/target.ts';
import { PageText } from '../parts/page-text.tsx';
import { JsonText } from '../result/json-text.tsx';

interface StepPreviewProps {
  steps: readonly Step[];
  site: string;
  /** Where the steps start. */
  url?: string;
}

function Address({ address }: { address: string }): JSX.Element {
  return (
    <code class="address">
      <PageText text={address} />
    </code>
  );
}

/** Steps in full, as they would be saved or run. */
export function StepPreview({ steps, site, url }: StepPreviewProps): JSX.Element {
  return (
    <>
      {url && (
        <p>
          <span class="muted">Starts at</span> <Address address={url} />
        </p>
      )}
      <ol class="step-preview" hidden={steps.length === 0}>
        {steps.map(({ id, tool, goto, origin, input = null, expect, page, skip }) => (
          <li key={id}>
            <strong class={tool && 'mono'}>
              <PageText text={tool ?? 'Go to'} />
            </strong>{' '}
            <span class="muted">
              {origin && <PageText text={`on ${absoluteOrigin(origin, site)} `} />}
              {expect === 'failure' && 'should fail '}
              {skip && 'skipped'}
            </span>{' '}
            {goto ? <Address address={goto} /> : <JsonText value={input} />}
            {checksOf(page).map(({ kind, text }) => (
              <p class="muted">
                <PageText text={`The page ${kind} "${text}"`} />
              </p>
            ))}
          </li>
        ))}
      </ol>
    </>
  );
}
