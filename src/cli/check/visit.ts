import type { AuditReport } from '../../core/audit/report.ts';
import type { Frontier } from '../../core/check/frontier.ts';
import type { ToolSummary } from '../../core/check/inventory.ts';
import type { Link } from '../../core/check/outline.ts';
import type { PageReport } from '../../core/check/report.ts';
import { isSignInAddress, looksLikeSignIn } from '../../core/check/sign-in.ts';
import type { Secrets } from '../../core/suites/fill.ts';
import type { PageStatus } from '../../protocol/headless.ts';
import { type HeadlessTab, LoadError, type LoadOptions } from '../browser/headless-tab.ts';

export interface Target {
  url: string;
  /** The page that links to it. Missing for an address that was given. */
  from?: string;
}

/** What a tab's session has seen since it came to a page. */
export interface Sighting {
  audit: AuditReport;
  tools: ToolSummary[];
}

export interface Visit extends Target, Pick<PageReport, 'status' | 'problem' | 'looksLikeSignIn'> {
  arrival?: PageStatus;
  /** Only of a page that was inspected. */
  seen?: Sighting;
  links?: Link[];
}

export interface VisitOptions extends LoadOptions {
  secrets: Secrets;
  hasLogin: boolean;
  isOnSite: Frontier['isOnSite'];
}

/** With such an answer to a link, an agent finds no page there either. */
const NO_PAGE: readonly LoadError['answer'][] = [403, 404, 405, 410, 'download'];

const LOGIN_REFUSED =
  'It led to a sign-in page, although a login was given. The login has probably expired: save the storage state again.';

/** A static host knows nothing of a client-side route, which only a click on its link can reach. */
export async function openTarget(
  tab: HeadlessTab,
  { url, from }: Target,
  options: LoadOptions,
): Promise<PageStatus> {
  await tab.forget({});
  try {
    return await tab.open(url, options);
  } catch (error) {
    if (from === undefined || !(error instanceof LoadError) || error.answer !== 404) throw error;
    await tab.open(from, options).catch(() => Promise.reject(error));
    return tab.follow(url, options);
  }
}

export async function readSighting(tab: HeadlessTab, secrets: Secrets): Promise<Sighting> {
  const [audit, tools] = await Promise.all([
    tab.audit({ mutedRules: [], secrets }),
    tab.inventory({ secrets }),
  ]);
  return { audit, tools };
}

export async function visitPage(tab: HeadlessTab, target: Target, options: VisitOptions): Promise<Visit> {
  const isLinked = target.from !== undefined;
  const arrival = await openTarget(tab, target, options).catch((error) => {
    if (error instanceof LoadError) return error;
    throw error;
  });
  if (arrival instanceof LoadError) {
    const status = isLinked && NO_PAGE.includes(arrival.answer) ? 'skipped' : 'not-inspected';
    return { ...target, status, problem: arrival.message };
  }
  const outline = arrival.isFrozen ? undefined : await tab.outline();
  const isSignIn = looksLikeSignIn(target.url, arrival.address, outline);
  const visit = { ...target, arrival, looksLikeSignIn: isSignIn || undefined };
  // Who asks for the sign-in page itself has not been turned away.
  if (isSignIn && options.hasLogin && !isSignInAddress(target.url))
    return { ...visit, status: 'not-inspected', problem: LOGIN_REFUSED };
  if (isLinked && !options.isOnSite(arrival.address))
    return { ...visit, status: 'skipped', problem: 'It leads to another site.' };
  return {
    ...visit,
    status: 'inspected',
    seen: await readSighting(tab, options.secrets),
    links: outline?.links,
  };
}
