import type { AuditReport } from '../../core/audit/report.ts';
import type { Summary } from '../../core/audit/summary.ts';
import { reportAsHtml } from '../../core/check/html.ts';
import { inventoryOf } from '../../core/check/inventory.ts';
import { checkReportOf, contentsOf, type PageReport, reportedAddress } from '../../core/check/report.ts';
import type { Mask } from '../../core/secrets/secrets.ts';
import { keysInSuites } from '../../core/site/site-tools.ts';
import type { Session } from '../session/session.ts';
import { siteStateOf } from '../storage/site-store.ts';

/** Writes the page that `check --format html` does, of the tools that the panel has now. */
export function htmlWriterFor(
  { frames }: Session,
  summary: Summary,
): (audit: AuditReport, mask: Mask) => string {
  const site = frames.top.peek()?.origin ?? '';
  const inSuites = keysInSuites(siteStateOf(site).peek().suites, site);
  const tools = frames.tools.peek();
  return (audit, mask) => {
    const url = mask(reportedAddress(summary.url));
    const seen = inventoryOf(tools, summary.calls, mask);
    const page: PageReport = { url, finalUrl: url, status: 'inspected', tools: seen };
    const contents = contentsOf([page], seen, inSuites);
    return reportAsHtml(
      checkReportOf(url, { audit, suites: [], ...contents, failOn: 'error', required: [], skippedLinks: [] }),
    );
  };
}
