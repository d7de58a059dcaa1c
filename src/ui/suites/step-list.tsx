import { Camera, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type StepReport, statusOfDrift } from '../../core/suites/report.ts';
import { findMissingValues } from '../../core/suites/step-fields.ts';
import type { Step, StoredSuite } from '../../core/suites/suite.ts';
import { takeCodePoints } from '../../core/text/code-points.ts';
import { plural } from '../../core/text/format.ts';
import { suiteRunsOf } from '../../state/suites/runs.ts';
import { stepActionsOf } from '../../state/suites/steps.ts';
import { SNAPSHOT, suitesViewStore } from '../../state/suites/view-store.ts';
import { useSession } from '../context.ts';
import { isShort } from '../parts/layout.ts';
import { Listbox } from '../parts/listbox.tsx';
import { Badge } from '../parts/notice.tsx';
import { PageText } from '../parts/page-text.tsx';
import { Placeholder } from '../parts/placeholder.tsx';
import { ChooseToolButton } from '../tools/choose-tool.tsx';
import { describeDrift, STATUS_BADGES } from './status.ts';

const rowClass = (): string => `suite-row ${isShort.value ? 'compact' : ''}`;

interface StepRowProps {
  step: Step;
  number: number;
  needsValue: boolean;
  report: StepReport | undefined;
}

function StepRow({ step, number, needsValue, report }: StepRowProps): JSX.Element {
  const status = step.skip ? 'skipped' : report?.status;
  return (
    <div class={rowClass()}>
      <span class="step-number meter" aria-hidden>
        {number}
      </span>
      <span class={`suite-row-name truncate ${step.goto ? '' : 'mono'}`}>
        <PageText text={takeCodePoints(step.tool ?? 'Go to', 100)} />
      </span>{' '}
      <span class="suite-row-note muted truncate">
        {step.expect === 'failure' && 'should fail '}
        <code>
          <PageText text={takeCodePoints(step.goto ?? JSON.stringify(step.input), 100)} />
        </code>
        {step.page && ', checks the page'}
      </span>{' '}
      {status ? (
        <Badge {...STATUS_BADGES[status]} />
      ) : (
        needsValue && <Badge tone="warning" icon={TriangleAlert} label="Needs a value" />
      )}
    </div>
  );
}

function SnapshotRow({ suite }: { suite: StoredSuite }): JSX.Element {
  const drift = stepActionsOf(useSession()).driftOf(suite);
  return (
    <div class={rowClass()}>
      <Camera class="step-number" aria-hidden />
      <span class="suite-row-name truncate">Snapshot</span>{' '}
      <span class="suite-row-note muted truncate">
        {suite.snapshot ? plural(suite.snapshot.length, 'tool') : 'not taken'}
        {drift && `, ${describeDrift(drift)}`}
      </span>{' '}
      {drift && <Badge {...STATUS_BADGES[statusOfDrift(drift)]} />}
    </div>
  );
}

export function StepList({ suite }: { suite: StoredSuite }): JSX.Element {
  const session = useSession();
  const { partId, selectPart, openPart } = suitesViewStore(session);
  const selectedId = partId.value;
  const { move, remove, reportOf } = stepActionsOf(session);
  const missingValues = useMemo(() => findMissingValues(suite.steps), [suite.steps]);
  const rows = useMemo(
    () => [
      ...suite.steps.map((step, index) => ({ id: step.id, step, index })),
      { id: SNAPSHOT, step: undefined, index: 0 },
    ],
    [suite.steps],
  );
  const run = suiteRunsOf(session).latest.value.get(suite.id);
  const root = useRef<HTMLDivElement>(null);
  const rowHeight = isShort.value ? 24 : 44;
  const top = rows.findIndex(({ id }) => id === selectedId) * rowHeight;
  // The selection also moves without the list's keys: with its step, or to a failure.
  useLayoutEffect(() => {
    const box = root.current?.firstElementChild;
    if (box && top >= 0)
      box.scrollTop = Math.min(top, Math.max(box.scrollTop, top + rowHeight - box.clientHeight));
  }, [top, rowHeight]);

  function onKeyDown(event: KeyboardEvent): void {
    if (!suite.steps.some(({ id }) => id === selectedId)) return;
    const distance = event.altKey && { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (distance) void move(suite, selectedId, distance);
    else if (event.key === 'Delete' && !event.repeat) void remove(suite, selectedId);
    else return;
    event.preventDefault();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the listbox inside
    <div ref={root} class="step-list" onKeyDown={onKeyDown}>
      <Listbox
        label="Steps"
        items={rows}
        keyOf={({ id }) => id}
        rowHeight={rowHeight}
        render={({ step, index }) =>
          step ? (
            <StepRow
              step={step}
              number={index + 1}
              needsValue={Boolean(missingValues[index]?.length)}
              report={reportOf(run, step)}
            />
          ) : (
            <SnapshotRow suite={suite} />
          )
        }
        selectedKey={selectedId}
        onSelect={({ id }) => selectPart(id)}
        onOpen={({ id }) => openPart(id)}
      />
      {suite.steps.length === 0 && (
        <Placeholder text="To add steps, run a tool and choose Save to suite.">
          <ChooseToolButton />
        </Placeholder>
      )}
    </div>
  );
}
