import './probes.css';
import type { JSX } from 'preact';
import { useId, useLayoutEffect, useMemo } from 'preact/hooks';
import { originLabel } from '../../core/model/frame-label.ts';
import { effectOf, needsConfirmation, returnsUntrustedContent, type Tool } from '../../core/model/tool.ts';
import { MAX_PROBES, type ProbePlan } from '../../core/probes/probe.ts';
import { describeAnswers, isFault, largestResult } from '../../core/probes/result.ts';
import { formatCount, plural } from '../../core/text/format.ts';
import { type Probing, probingOf } from '../../state/probes/store.ts';
import { useSession } from '../context.ts';
import { BudgetMeter } from '../parts/budget.tsx';
import { Modal } from '../parts/modal.tsx';
import { Badge, Notice } from '../parts/notice.tsx';
import { PageText } from '../parts/page-text.tsx';
import { singlePress } from '../parts/single-press.ts';
import { HeldValues } from '../tools/held-values.tsx';
import { UNTRUSTED_BADGE } from '../tools/tool-badges.tsx';
import { ProbeTable } from './probe-table.tsx';

interface PartProps {
  tool: Tool;
  plan: ProbePlan;
  probing: Probing;
}

function Risk({ tool }: { tool: Tool }): JSX.Element | null {
  if (effectOf(tool) === 'read-only') return null;
  return needsConfirmation(tool) ? (
    <Notice tone="warning" title="This tool may pay, send or delete for real.">
      Each call asks first, and Cancel ends the run.
    </Notice>
  ) : (
    <Notice tone="warning" title="This tool may change state.">
      Each input below is really sent, without another question.
    </Notice>
  );
}

function Progress({ tool, plan, probing }: PartProps): JSX.Element {
  const results = probing.results.value;
  const total = plan.probes.length;
  const faults = results.filter(isFault).length;
  const largest = largestResult(results);
  return (
    <p class="row wrap grow" role="status">
      {results.length === 0 && !probing.isRunning.value ? (
        <span class="muted">Nothing has been sent.</span>
      ) : (
        <span>
          {formatCount(results.length)} of {formatCount(total)} sent
          {results.length > 0 && `: ${describeAnswers(results)}.`}
        </span>
      )}{' '}
      {faults > 0 && <Badge tone="danger" label={`${formatCount(faults)} to fix`} />}{' '}
      {largest !== undefined && (
        <span>
          Largest result <BudgetMeter budget="result" text="" length={largest} always />
        </span>
      )}{' '}
      {results.length > 0 && returnsUntrustedContent(tool) && <Badge {...UNTRUSTED_BADGE} />}
    </p>
  );
}

function Plan({ tool, plan, probing }: PartProps): JSX.Element {
  const stoppedBecause = probing.stoppedBecause.value;
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <div class="probe-body stack" tabIndex={0}>
        <Risk tool={tool} />
        <HeldValues tool={tool} input={plan.probes[0]?.input ?? {}} />
        <ProbeTable probes={plan.probes} probing={probing} />
        {plan.isCapped && (
          <p class="muted">The schema gives more. A tool gets {MAX_PROBES} probes, with some of each kind.</p>
        )}
      </div>
      {stoppedBecause && (
        <Notice tone="warning" title="Stopped.">
          <PageText text={stoppedBecause} />
        </Notice>
      )}
    </>
  );
}

/** Shows every input before any is sent, and then each answer beside its input. Closing it stops the run. */
export function ProbeDialog({ tool, onClose }: { tool: Tool; onClose(): void }): JSX.Element {
  const id = useId();
  const session = useSession();
  const probing = useMemo(() => probingOf(session, tool), [session, tool]);
  useLayoutEffect(() => probing.stop, [probing]);
  const made = probing.plan.value;
  const plan = made instanceof Error ? undefined : made;
  const isRunning = probing.isRunning.value;
  // Stop is a button of its own, so that pressing it as the run ends cannot start another.
  return (
    <Modal class="probe-dialog" aria-labelledby={id} onCancel={onClose}>
      <h2 id={id}>
        Probe{' '}
        <code>
          <PageText text={tool.name} />
        </code>{' '}
        on <PageText text={originLabel(tool.frame.origin)} />
      </h2>
      {!made && <p class="placeholder">Making the inputs…</p>}
      {made instanceof Error && (
        <Notice tone="warning" title="This tool cannot be probed.">
          <PageText text={made.message} />
        </Notice>
      )}
      {plan && <Plan tool={tool} plan={plan} probing={probing} />}
      <div class="row wrap confirm-actions">
        {plan && <Progress tool={tool} plan={plan} probing={probing} />}
        <div class="row">
          <button type="button" autofocus onClick={onClose}>
            Close
          </button>
          {plan && (
            <>
              <button type="button" aria-disabled={!isRunning} onClick={probing.stop}>
                Stop
              </button>
              <button type="button" class="primary" aria-disabled={isRunning} {...singlePress(probing.start)}>
                Send {plural(plan.probes.length, 'probe')}
              </button>
            </>
          )}
        </div>
      </div>
    </Modal>
  );
}
