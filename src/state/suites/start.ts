import { type Signal, signal } from '@preact/signals';
import { mutesOn } from '../../core/audit/mutes.ts';
import { secretNamesOf } from '../../core/suites/directives.ts';
import { editSuite } from '../../core/suites/edits.ts';
import { EditConflict, isSame } from '../../core/suites/merge.ts';
import type { SiteData, StoredSuite } from '../../core/suites/suite.ts';
import { perSession, type Session } from '../session/session.ts';
import { updateSite } from '../storage/site-store.ts';
import { draftsOf, saveDraft } from './drafts.ts';
import { heldSecretsOf } from './library.ts';
import { suiteRunsOf } from './runs.ts';
import { SETTINGS, SNAPSHOT, suitesViewStore } from './view-store.ts';

/** A run that waits for approval of imported steps, or for its secrets. */
export interface StartRequest {
  suites: StoredSuite[];
  /** The origin that the question names, and that the secrets are for. */
  target: string;
  secretNames: string[];
}

export interface SuiteStarter {
  request: Signal<StartRequest | undefined>;
  /** Stores what was typed into these suites. False if some of it could not be, which is then shown. */
  settle(suiteIds: readonly string[]): Promise<boolean>;
  start(suiteIds: readonly string[]): Promise<void>;
  /** Answers the request. If it rejects, nothing runs, and its error's message is for the user. */
  approve(request: StartRequest): Promise<void>;
}

const approved =
  (shown: StoredSuite) =>
  (data: SiteData): SiteData =>
    editSuite(shown.id, ({ needsApproval: _, ...suite }) => {
      if (!isSame(suite.steps, shown.steps) || suite.url !== shown.url) throw new EditConflict();
      return suite;
    })(data);

function createSuiteStarter(session: Session): SuiteStarter {
  const store = suitesViewStore(session);
  const runs = suiteRunsOf(session);
  const request = signal<StartRequest | undefined>(undefined);
  const tabSite = (): string => session.frames.top.peek()?.origin ?? '';

  function showFirstFailure(): void {
    const suiteId = store.suite.peek()?.id ?? '';
    const report = runs.latest.peek().get(suiteId)?.report;
    // Do not move the selection away from a field that is being edited.
    if (report?.status !== 'failed' || draftsOf(suiteId).length > 0) return;
    const failed = report.steps.find(({ status }) => status === 'failed');
    if (failed || report.drift) store.selectPart(failed?.id ?? SNAPSHOT);
  }

  function run({ suites, target }: StartRequest): void {
    store.message.value = undefined;
    const settings = {
      secrets: heldSecretsOf(target),
      mutedRules: mutesOn(session.frames.top.peek(), store.state.peek().mutedRules),
    };
    void runs.run(suites, target, settings).then(showFirstFailure, (error: Error) => {
      store.message.value = { tone: 'danger', text: `The run ended early. ${error.message}` };
    });
  }

  async function settle(suiteIds: readonly string[]): Promise<boolean> {
    await Promise.all(suiteIds.flatMap(draftsOf).map(({ field }) => saveDraft(field)));
    const { suites } = store.state.peek();
    const unsaved = suiteIds
      .flatMap(draftsOf)
      .find(({ field: { suiteId, stepId } }) =>
        suites.some(
          ({ id, steps }) => id === suiteId && (!stepId || steps.some((step) => step.id === stepId)),
        ),
      );
    if (!unsaved) return true;
    store.select(unsaved.field.suiteId);
    store.openPart(unsaved.field.stepId ?? SETTINGS);
    store.message.value = {
      tone: 'danger',
      text: 'An edit could not be saved. Correct it or discard it first.',
    };
    return false;
  }

  return {
    request,
    settle,
    async start(suiteIds) {
      if (runs.isRunning.peek() || !(await settle(suiteIds))) return;
      const suites = store.state.peek().suites.filter(({ id }) => suiteIds.includes(id));
      if (!tabSite()) {
        store.message.value = { tone: 'danger', text: 'This tab has no page that a suite can run on.' };
        return;
      }
      const asked = {
        suites,
        target: tabSite(),
        secretNames: secretNamesOf(suites),
      };
      if (asked.secretNames.length > 0 || suites.some(({ needsApproval }) => needsApproval))
        request.value = asked;
      else run(asked);
    },
    async approve(asked) {
      if (tabSite() !== asked.target)
        throw new Error('The tab has gone to another site. Cancel, and run again.');
      const edits = asked.suites.filter(({ needsApproval }) => needsApproval).map(approved);
      if (edits.length > 0)
        await updateSite(store.site.peek(), (data) => edits.reduce((next, edit) => edit(next), data));
      run(asked);
    },
  };
}

export const suiteStarterOf = perSession(createSuiteStarter);
