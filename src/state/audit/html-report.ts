import type { AuditReport } from '../../core/audit/report.ts';
import type { Summary } from '../../core/audit/summary.ts';
import { reportAsHtml } from '../../core/check/html.ts';
import { summaryOf } from '../../core/check/inventory.ts';
import { checkReportOf, contentsOf, type PageReport, reportedAddress } from '../../core/check/report.ts';
import type { Mask } from '../../core/secrets/secrets.ts';
import { keyOfTool, type RememberedTool } from '../../core/site/memory.ts';
import { placeOf } from '../../core/site/route.ts';
import { calledKeys, keysInSuites } from '../../core/site/site-tools.ts';
import type { Session } from '../session/session.ts';
import { siteStateOf } from '../storage/site-store.ts';
import { toolsViewStore } from '../tools/view-store.ts';

/** The tools that the audit covers: this page's, or those of the whole site. */
function toolsOnShow(session: Session, address: string): readonly RememberedTool[] {
  const { isWholeSite, siteTools } = toolsViewStore(session);
  const remembered = isWholeSite.peek() ? siteTools.peek()?.remembered.peek() : undefined;
  const places = [placeOf(address)];
  return remembered ?? session.frames.tools.peek().map((tool) => ({ tool, places, wasCalled: false }));
}

/** Writes the page that `check --format html` does, of what the panel has now. */
export function htmlWriterFor(
  session: Session,
  summary: Summary,
): (audit: AuditReport, mask: Mask) => string {
  const { origin: site = '', url: address = '' } = session.frames.top.peek() ?? {};
  const inSuites = keysInSuites(siteStateOf(site).peek().suites, site);
  const called = calledKeys(summary.calls);
  const known = toolsOnShow(session, address);
  return (audit, mask) => {
    const shown = (url: string): string => mask(reportedAddress(url));
    const sightings = known.flatMap(({ tool, places, wasCalled }) => {
      const reported = summaryOf(tool, wasCalled || called.has(keyOfTool(tool)), mask);
      return places.map((place) => ({ url: shown(place.address), tool: reported }));
    });
    const byPage = Map.groupBy(sightings, ({ url }) => url);
    const pages = [...new Set([shown(address), ...byPage.keys()])].map(
      (url): PageReport => ({
        url,
        finalUrl: url,
        status: 'inspected',
        tools: byPage.get(url)?.map(({ tool }) => tool) ?? [],
      }),
    );
    const contents = contentsOf(
      pages,
      sightings.map(({ tool }) => tool),
      inSuites,
    );
    return reportAsHtml(
      checkReportOf(shown(address), {
        audit,
        suites: [],
        ...contents,
        failOn: 'error',
        required: [],
        skippedLinks: [],
      }),
    );
  };
}
