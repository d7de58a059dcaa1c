import { type RouteTools, snapshotSuitesOf } from '../../core/site/snapshot-suites.ts';
import { secretNamesOf } from '../../core/suites/directives.ts';
import { addSuites, newSuite } from '../../core/suites/edits.ts';
import { knownSecretsOf } from '../calls/known-secrets.ts';
import type { Session } from '../session/session.ts';
import { siteStateOf } from '../storage/site-store.ts';
import { editSite, heldSecretsOf, holdSecrets } from '../suites/library.ts';

/** If it rejects, its error's message is for the user. */
export async function saveSiteSnapshot(
  session: Session,
  site: string,
  visits: readonly RouteTools[],
): Promise<void> {
  if (visits.length === 0) throw new Error('There is no route to save.');
  const { suites, secrets } = snapshotSuitesOf(visits, site, {
    echoes: knownSecretsOf(session),
    named: heldSecretsOf(site),
    takenNames: secretNamesOf(siteStateOf(site).peek().suites),
  });
  await editSite(site, 'saving a snapshot of the site', addSuites(suites.map(newSuite)));
  holdSecrets(site, secrets);
}
