import { type Signal, signal } from '@preact/signals';
import type { Call } from '../../core/model/call.ts';
import { takeSnapshot } from '../../core/suites/drift.ts';
import { addSuites, appendSteps, editSuite, newSuite } from '../../core/suites/edits.ts';
import { appendPrompt } from '../../core/suites/prompt.ts';
import { read } from '../../core/suites/reading.ts';
import { type Recording, type RecordOptions, recordSteps } from '../../core/suites/record.ts';
import { suiteName } from '../../core/suites/schema.ts';
import { extendSnapshot, toolsMetBy } from '../../core/suites/snapshot.ts';
import type { SnapshotTool, StoredSuite } from '../../core/suites/suite.ts';
import { knownSecretsOf } from '../calls/known-secrets.ts';
import { perSession, type Session } from '../session/session.ts';
import { siteStateOf } from '../storage/site-store.ts';
import { editSite, heldSecretsOf, holdSecrets } from './library.ts';

export interface SaveChoices
  extends Pick<
    RecordOptions,
    'strictness' | 'expect' | 'linksResults' | 'linkChoices' | 'includeSecrets' | 'maskChoices' | 'pageChecks'
  > {
  takesSnapshot: boolean;
  /** Empty for a new suite. */
  suiteId: string;
  name: string;
}

/** Kept from one save to the next, so that a suite can be built call by call. */
export const saveChoicesOf = perSession(
  (): Signal<SaveChoices> =>
    signal({
      suiteId: '',
      name: '',
      strictness: 'shape',
      linksResults: false,
      takesSnapshot: true,
      includeSecrets: false,
    }),
);

/** The id of the call from which each step was saved, by the ids of the suite and the step. */
const savedCallIdsOf = perSession(() => new Map<string, string>());

/** The calls behind a suite's steps, by step id, as far as this panel saved them and its timeline holds them. */
function callsSavedIn(session: Session, suite: StoredSuite | undefined): Map<string, Call> {
  const calls = new Map<string, Call>();
  for (const { id, tool } of suite?.steps ?? []) {
    const call = session.timeline.get(savedCallIdsOf(session).get(`${suite?.id} ${id}`) ?? '');
    if (call?.type === 'call' && call.toolName === tool) calls.set(id, call);
  }
  return calls;
}

/** The ids of the calls that a suite has as steps already, also of those that the timeline has dropped. */
export function callIdsSavedIn(session: Session, suite: StoredSuite | undefined): Set<string | undefined> {
  return new Set(suite?.steps.map(({ id }) => savedCallIdsOf(session).get(`${suite.id} ${id}`)));
}

export function snapshotFor(
  { frames, timeline }: Session,
  site: string,
  calls: readonly Call[],
): SnapshotTool[] {
  return takeSnapshot(toolsMetBy(calls, frames.tools.peek(), timeline.entries.peek()), site);
}

/** What saving calls at the end of a suite would make of them. */
export function recordOnSite(
  session: Session,
  site: string,
  calls: readonly Call[],
  suite: StoredSuite | undefined,
  choices: SaveChoices,
  prompt?: string,
): Recording {
  return recordSteps(calls, suite?.steps ?? [], {
    ...choices,
    earlierCalls: callsSavedIn(session, suite),
    site,
    prompt,
    activity: session.activity.events.peek(),
    known: knownSecretsOf(session),
    siteSuites: siteStateOf(site).peek().suites,
    history: { places: session.places.all, calls: session.timeline.calls.peek() },
    url: suite?.url,
    named: heldSecretsOf(site),
  });
}

/** Saves calls at the end of a suite, and gives that suite's id. */
export async function saveCalls(
  session: Session,
  site: string,
  calls: readonly Call[],
  choices: SaveChoices,
  prompt?: string,
): Promise<string> {
  let secrets: Record<string, string> = {};
  let stepIds: string[] = [];
  const extend = (suite: StoredSuite): StoredSuite => {
    const recording = recordOnSite(session, site, calls, suite, choices, prompt);
    secrets = recording.secrets;
    stepIds = recording.stepIds;
    const added = choices.takesSnapshot ? snapshotFor(session, site, calls) : [];
    const snapshot = added.length > 0 ? extendSnapshot(suite.snapshot ?? [], added) : suite.snapshot;
    return {
      ...appendSteps(suite, recording.steps),
      url: recording.url,
      snapshot,
      prompt: appendPrompt(suite.prompt, recording.prompt),
    };
  };
  const created = choices.suiteId
    ? undefined
    : extend(newSuite({ name: read(suiteName, choices.name), steps: [] }));
  await editSite(site, 'saving calls', created ? addSuites([created]) : editSuite(choices.suiteId, extend));
  holdSecrets(site, secrets);
  const suiteId = created?.id ?? choices.suiteId;
  for (const [index, id] of stepIds.entries())
    savedCallIdsOf(session).set(`${suiteId} ${id}`, calls[index]?.id ?? '');
  return suiteId;
}
