import { type Signal, signal } from '@preact/signals';
import type { Call } from '../core/call.ts';
import { maskText } from '../core/secrets.ts';
import { addSuites, appendSteps, editSuite, newSuite } from '../core/suites/edits.ts';
import { suiteName } from '../core/suites/own-format.ts';
import { read } from '../core/suites/reading.ts';
import { type RecordOptions, recordSteps } from '../core/suites/record.ts';
import type { StoredSuite } from '../core/suites/suite.ts';
import { perSession, type Session } from './session.ts';
import { editSite, heldSecretsOf, holdSecrets } from './suite-library.ts';

export interface SaveChoices extends Omit<RecordOptions, 'site' | 'activity' | 'named'> {
  /** Empty for a new suite. */
  suiteId: string;
  name: string;
}

/** Kept from one save to the next, so that a suite can be built call by call. */
export const saveChoicesOf = perSession(
  (): Signal<SaveChoices> =>
    signal({ suiteId: '', name: '', strictness: 'shape', linksResults: false, includeSecrets: false }),
);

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
    const recording = recordSteps(calls, suite.steps, {
      ...choices,
      site,
      activity: session.activity.events.peek(),
      named: heldSecretsOf(site),
    });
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
