import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Finding } from '../../core/audit/finding.ts';
import { mutesOn } from '../../core/audit/mutes.ts';
import { summarize } from '../../core/audit/summary.ts';
import type { Probe } from '../../core/probes/probe.ts';
import { dueOutcome, isFault, type ProbeResult } from '../../core/probes/result.ts';
import { takeCodePoints } from '../../core/text/code-points.ts';
import type { Probing } from '../../state/probes/store.ts';
import { siteStateOf } from '../../state/storage/site-store.ts';
import { LevelIcon } from '../audit/levels.tsx';
import { useSession } from '../context.ts';
import { Fold } from '../parts/fold.tsx';
import { LongText } from '../parts/long-text.tsx';
import { Badge, type Tone } from '../parts/notice.tsx';
import { PageText } from '../parts/page-text.tsx';
import { SaveToSuite } from '../suites/save-to-suite.tsx';

const SHOWN_LENGTH = 100;
const NO_FINDINGS: Finding[] = [];

/** A longer text shows its start, and opens into the whole. */
function Excerpt({ text }: { text: string }): JSX.Element {
  const start = takeCodePoints(text, SHOWN_LENGTH);
  const shown = (
    <code>
      <PageText text={start} />
      {start !== text && '…'}
    </code>
  );
  if (start === text) return <p>{shown}</p>;
  return (
    <Fold class="probe-fold" summary={shown}>
      {() => (
        <pre>
          <LongText text={text} />
        </pre>
      )}
    </Fold>
  );
}

function toneOf(result: ProbeResult): Tone {
  if (isFault(result)) return 'danger';
  if (result.answer === 'unknown') return 'warning';
  return result.isValid && result.answer === 'explained' ? 'neutral' : 'success';
}

function Answer({ result, findings }: { result: ProbeResult; findings: Finding[] }): JSX.Element {
  const { call, answer, text } = result;
  const top = useSession().frames.top.value;
  const mutedRules = mutesOn(top, siteStateOf(top?.origin ?? '').value.mutedRules);
  const audit = { url: '', toolCount: 1, calls: [call], findings, earlier: [], notInspected: [] };
  const rules = new Map(summarize(audit, mutedRules).findings.map(({ rule, level }) => [rule, level]));
  return (
    <>
      <div class="row probe-verdict">
        <Badge tone={toneOf(result)} label={answer} /> <span class="grow" />
        <SaveToSuite calls={[call]} expect={dueOutcome(result)} quiet />
      </div>
      <div class={call.untrusted ? 'probe-text untrusted' : 'probe-text'}>
        <Excerpt text={text} />
      </div>
      {[...rules].map(([rule, level]) => (
        <p key={rule.id} class="probe-finding" title={`${rule.why} ${rule.fix}`}>
          <LevelIcon level={level} /> {rule.title}
        </p>
      ))}
    </>
  );
}

interface RowProps {
  probe: Probe;
  result?: ProbeResult;
  findings: Finding[];
}

function Row({ probe, result, findings }: RowProps): JSX.Element {
  // Each answer would otherwise draw all the rows again.
  return useMemo(
    () => (
      <tr>
        <th scope="row">
          <p class="probe-label">
            <Badge tone="neutral" label={probe.isValid ? 'valid' : 'invalid'} />{' '}
            <code>
              <PageText text={takeCodePoints(probe.parameter, SHOWN_LENGTH)} />
            </code>{' '}
            {probe.label}
          </p>
          <div class="muted">
            <Excerpt text={JSON.stringify(probe.input)} />
          </div>
        </th>
        <td>
          {result ? <Answer result={result} findings={findings} /> : <span class="muted">Not sent</span>}
        </td>
      </tr>
    ),
    [probe, result, findings],
  );
}

export function ProbeTable({ probes, probing }: { probes: Probe[]; probing: Probing }): JSX.Element {
  return (
    <table class="facts probe-table" aria-label="Probes">
      <thead>
        <tr>
          <th scope="col">Input</th>
          <th scope="col">Answer</th>
        </tr>
      </thead>
      <tbody>
        {probes.map((probe, index) => {
          const result = probing.results.value[index];
          const findings = probing.findings.value.get(result?.call.id ?? '') ?? NO_FINDINGS;
          return <Row key={index} probe={probe} result={result} findings={findings} />;
        })}
      </tbody>
    </table>
  );
}
