import { type Signal, signal } from '@preact/signals';
import type { Call } from '../../core/model/call.ts';
import { maskText, secretsOfCall } from '../../core/secrets/secrets.ts';
import { addSuites, appendSteps, editSuite, newSuite } from '../../core/suites/edits.ts';
import { read } from '../../core/suites/reading.ts';
import { type Recording, type RecordOptions, recordSteps } from '../../core/suites/record.ts';
import { suiteName } from '../../core/suites/schema.ts';
import type { Step, StoredSuite } from '../../core/suites/suite.ts';
import { perSession, type Session } from '../session/session.ts';
import { siteStateOf } from '../storage/site-store.ts';
import { editSite, heldSecretsOf, holdSecrets } from './library.ts';

export interface SaveChoices extends Pick<RecordOptions, 'strictness' | 'linksResults' | 'includeSecrets'> {
  /** Empty for a new suite. */
  suiteId: string;
  name: string;
}

/** Kept from one save to the next, so that a suite can be built call by call. */
export const saveChoicesOf = perSession(
  (): Signal<SaveChoices> =>
    signal({ suiteId: '', name: '', strictness: 'shape', linksResults: false, includeSecrets: false }),
);

/** What saving calls after the `earlier` steps would make of them. */
export function recordOnSite(
  { activity, timeline }: Session,
  site: string,
  calls: readonly Call[],
  earlier: readonly Step[],
  choices: SaveChoices,
): Recording {
  return recordSteps(calls, earlier, {
    ...choices,
    site,
    activity: activity.events.peek(),
    known: timeline.calls.peek().flatMap(secretsOfCall),
    siteSteps: siteStateOf(site)
      .peek()
      .suites.flatMap(({ steps }) => steps),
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
  const extend = (suite: StoredSuite): StoredSuite => {
    const recording = recordOnSite(session, site, calls, suite.steps, choices);
    secrets = recording.secrets;
    const asked = prompt && (choices.includeSecrets ? prompt : maskText(prompt, Object.values(secrets)));
    const prompts = [...new Set([suite.prompt, asked])].filter(Boolean);
    return { ...appendSteps(suite, recording.steps), prompt: prompts.join('\n') || undefined };
  };
  const created = choices.suiteId
    ? undefined
    : extend(newSuite({ name: read(suiteName, choices.name), steps: [] }));
  await editSite(site, 'saving calls', created ? addSuites([created]) : editSuite(choices.suiteId, extend));
  holdSecrets(site, secrets);
  return created?.id ?? choices.suiteId;
}
