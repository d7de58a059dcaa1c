import { effectOf, type Tool } from '../core/model/tool.ts';
import { NOT_ALLOWED, type ProbeReport, probeReportOf } from '../core/probes/report.ts';
import { siteToolKey } from '../core/site/site-tools.ts';
import type { HeadlessProbe } from '../protocol/headless.ts';
import { planFor, runProbes } from '../state/probes/run-probes.ts';
import type { Session } from '../state/session/session.ts';
import { maskOf } from './masking.ts';

const isReadOnly = (tool: Tool): boolean => effectOf(tool) === 'read-only';

async function probeOne(session: Session, tool: Tool): Promise<Parameters<typeof probeReportOf>[1]> {
  const plan = await planFor(tool).catch((error: Error) => error);
  if (plan instanceof Error) return { status: 'skipped', reason: plan.message };
  const { results, stoppedBecause: reason } = await runProbes(session, tool, plan.probes);
  return { status: reason ? 'stopped' : 'done', reason, planned: plan.probes.length, results };
}

/** Probes the page's tools that a request names. The read-only ones go first, since the others may leave the page. */
export async function probePage(
  session: Session,
  { tool: name, origin, except = [], secrets = {} }: HeadlessProbe,
  isAllowed: (tool: Tool) => boolean,
): Promise<ProbeReport[]> {
  const done = new Set(except.map(siteToolKey));
  const tools = session.frames.tools
    .peek()
    .filter(
      (tool) => (name ?? tool.name) === tool.name && (origin ?? tool.frame.origin) === tool.frame.origin,
    )
    .filter((tool) => !done.has(siteToolKey({ name: tool.name, origin: tool.frame.origin })))
    .sort((a, b) => Number(isReadOnly(b)) - Number(isReadOnly(a)));
  const probings = [];
  for (const tool of tools) {
    const mayRun = isReadOnly(tool) || isAllowed(tool);
    const probing = mayRun
      ? await probeOne(session, tool)
      : ({ status: 'not-allowed', reason: NOT_ALLOWED } as const);
    probings.push({ tool, probing });
  }
  const mask = maskOf(session, secrets);
  return probings.map(({ tool, probing }) => probeReportOf(tool, probing, mask));
}
