import type { Call } from '../../core/model/call.ts';
import { appendSteps, editStep, editSuite, moveStep } from '../../core/suites/edits.ts';
import { isSame } from '../../core/suites/merge.ts';
import { claimStepId } from '../../core/suites/names.ts';
import { checkStepCount } from '../../core/suites/reading.ts';
import type { Drift, StepReport } from '../../core/suites/report.ts';
import type { Step, StoredSuite } from '../../core/suites/suite.ts';
import { perSession, type Session } from '../session/session.ts';
import { discardDraft, draftsOf } from './drafts.ts';
import { type SuiteRun, suiteRunsOf } from './runs.ts';
import { SNAPSHOT, suitesViewStore } from './view-store.ts';

export interface StepActions {
  change(suite: StoredSuite, stepId: string, change: Partial<Step>): Promise<void>;
  /** Adds a goto step after the selected one, and opens it. */
  addGoto(suite: StoredSuite): Promise<void>;
  move(suite: StoredSuite, stepId: string, distance: number): Promise<void>;
  duplicate(suite: StoredSuite, step: Step): Promise<void>;
  remove(suite: StoredSuite, stepId: string): Promise<void>;
  /** A verdict is shown only as long as what it judged is unchanged. */
  reportOf(run: SuiteRun | undefined, step: Step): StepReport | undefined;
  driftOf(suite: StoredSuite): Drift[] | undefined;
  /** The step's call in the last run, while the timeline holds it. */
  lastCallOf(suite: StoredSuite, stepId: string): Call | undefined;
}

function createStepActions(session: Session): StepActions {
  const { edit, partId, selectPart, openPart, isPartOpen } = suitesViewStore(session);
  const { latest } = suiteRunsOf(session);
  return {
    async change(suite, stepId, change) {
      await edit(
        'the edit',
        editStep(suite.id, stepId, (step) => ({ ...step, ...change }) as Step),
      );
    },
    async addGoto(suite) {
      let id = '';
      const insert = editSuite(suite.id, (current) => {
        const { steps } = current;
        checkStepCount(steps.length + 1);
        id = claimStepId('goto', new Set(steps.map((step) => step.id)));
        const index = steps.findIndex((step) => step.id === partId.peek()) + 1 || steps.length;
        return { ...current, steps: steps.toSpliced(index, 0, { id, goto: '/' }) };
      });
      if (await edit('adding the step', insert)) openPart(id);
    },
    async move(suite, stepId, distance) {
      selectPart(stepId);
      await edit('moving the step', moveStep(suite.id, stepId, distance));
    },
    async duplicate(suite, step) {
      let id = '';
      const append = editSuite(suite.id, (current) => {
        id = claimStepId(step.tool ?? 'goto', new Set(current.steps.map((other) => other.id)));
        return appendSteps(current, [{ ...step, id }]);
      });
      if (await edit('copying the step', append)) selectPart(id);
    },
    async remove(suite, stepId) {
      const index = suite.steps.findIndex(({ id }) => id === stepId);
      const deletion = editStep(suite.id, stepId, () => []);
      if (!(await edit('deleting the step', deletion))) return;
      // A later step may get this id.
      for (const { field } of draftsOf(suite.id)) if (field.stepId === stepId) discardDraft(field);
      selectPart((suite.steps[index + 1] ?? suite.steps[index - 1])?.id ?? SNAPSHOT);
      isPartOpen.value = false;
    },
    reportOf(run, step) {
      const index = run?.suite.steps.findIndex(({ id }) => id === step.id) ?? -1;
      return isSame(run?.suite.steps[index], step) ? run?.report.steps[index] : undefined;
    },
    lastCallOf(suite, stepId) {
      const callId = latest.value.get(suite.id)?.report.steps.find(({ id }) => id === stepId)?.callId;
      return callId ? (session.timeline.get(callId) as Call | undefined) : undefined;
    },
    driftOf(suite) {
      const run = latest.value.get(suite.id);
      return run?.report.drift && isSame(run.suite.snapshot, suite.snapshot) ? run.report.drift : undefined;
    },
  };
}

export const stepActionsOf = perSession(createStepActions);
