import type { AuditReport } from '../../core/audit/report.ts';
import type { ToolSummary } from '../../core/check/inventory.ts';
import { isAllowed } from '../../core/model/allow-list.ts';
import { asksFirst } from '../../core/model/tool.ts';
import { NOT_ALLOWED, type ProbeReport } from '../../core/probes/report.ts';
import { siteToolKey } from '../../core/site/site-tools.ts';
import type { HeadlessSession } from '../browser/headless-session.ts';
import { LoadError } from '../browser/headless-tab.ts';
import type { CheckPlan } from './options.ts';
import { openTarget, readSighting, type Sighting, type Visit } from './visit.ts';

const GONE = 'It was not there when its page was opened again.';

const FOR_A_SUITE = 'It may be consequential, and a suite calls it. Probe it in a run without that suite.';

interface Probing {
  probes?: ProbeReport[];
  sightings?: Sighting[];
}

const unprobed = (
  { name, origin }: ToolSummary,
  status: ProbeReport['status'],
  reason: string,
): ProbeReport => ({
  tool: name,
  origin,
  status,
  reason,
  planned: 0,
  probes: [],
  untrusted: false,
});

/** Probes each tool once, on a fresh load of the first page that had it. */
export async function probeSite(
  session: HeadlessSession,
  visits: readonly Visit[],
  { secrets, options, progress }: CheckPlan,
  inSuites: ReadonlySet<string>,
): Promise<Probing> {
  const { allow: allowed = [] } = options;
  const reports = new Map<string, ProbeReport>();
  const sightings: Sighting[] = [];
  const keep = (report: ProbeReport): void =>
    void reports.set(siteToolKey({ ...report, name: report.tool }), report);
  const isLeft = (tool: ToolSummary): boolean => !reports.has(siteToolKey(tool));

  async function probeOn(visit: Visit, tools: ToolSummary[]): Promise<void> {
    progress(`Probing ${tools.map(({ name }) => name).join(', ')}`);
    const tab = await session.newTab();
    try {
      const { address } = await openTarget(tab, visit, options);
      // On another site, what --allow names would be another tool.
      if (URL.parse(address)?.origin !== URL.parse(visit.arrival?.address ?? '')?.origin) return;
      const except = [...reports.values()].map(({ tool: name, origin }) => ({ name, origin }));
      (await tab.probe({ except, secrets, allowed })).forEach(keep);
      sightings.push(await readSighting(tab, secrets));
    } catch (error) {
      if (!(error instanceof LoadError)) throw error;
    } finally {
      await tab.close();
    }
  }

  for (const visit of visits) {
    const { arrival, seen } = visit;
    if (!arrival || !seen || arrival.isFrozen) continue;
    const site = arrival.address.startsWith('file:') ? 'file://' : new URL(arrival.address).origin;
    const mayRun = (tool: ToolSummary): boolean =>
      tool.effect === 'read-only' || isAllowed(allowed, { ...tool, frame: tool }, site);
    // Allowing one order for a suite must not place forty more.
    for (const tool of seen.tools.filter(mayRun))
      if (asksFirst(tool.effect) && inSuites.has(siteToolKey(tool)))
        keep(unprobed(tool, 'not-allowed', FOR_A_SUITE));
    const due = seen.tools.filter(isLeft).filter(mayRun);
    if (due.length > 0) await probeOn(visit, due);
    for (const tool of seen.tools.filter(isLeft))
      keep(mayRun(tool) ? unprobed(tool, 'stopped', GONE) : unprobed(tool, 'not-allowed', NOT_ALLOWED));
  }
  return { probes: [...reports.values()], sightings };
}

/** A tool that was to be probed, and was not to the end, may hide a fault. */
export function unfinishedProbes(probes: readonly ProbeReport[] = []): AuditReport['notInspected'] {
  return probes.flatMap(({ tool, status, reason = '' }) =>
    status === 'stopped' ? { subject: `The probes of ${tool}`, reason, blocksPass: true } : [],
  );
}
