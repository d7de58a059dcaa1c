import { type Call, isPending } from '../model/call.ts';
import type { TimelineEntry } from '../model/timeline.ts';
import { type Tool, toolKey } from '../model/tool.ts';
import type { AuditResults, Finding, NotInspected } from './finding.ts';
import { groupBy } from './group-by.ts';
import { judgeCall, judgePage, judgeTool, type Pause, type Validator } from './judge.ts';
import { notInspectedIn, type Observation } from './not-inspected.ts';

export interface Audit extends AuditResults {
  /** The top page's address; empty if there is none. */
  url: string;
  toolCount: number;
  /** The calls that were judged. */
  calls: readonly Call[];
}

export interface AuditOptions {
  /** Audits only the tool with this key. */
  only?: string;
  pause?: Pause;
}

export type Auditor = (page: Observation, options?: AuditOptions) => Promise<Audit>;

/**
 * Leaves out other sites' entries, and calls that were repeated after a reload, so that trying a fix clears
 * its finding.
 */
function relevantEntries({ entries, frames }: Observation): TimelineEntry[] {
  const origins = new Set(frames.map(({ origin }) => origin));
  const lastDocuments = new Map<string, string>();
  const counts = (entry: TimelineEntry): boolean => {
    if (!origins.has(entry.frame.origin)) return false;
    if (entry.type !== 'call') return true;
    if (isPending(entry) || entry.outcome.status === 'refused') return false;
    const request = `${toolKey(entry.frame, entry.toolName)} ${entry.input}`;
    if (!lastDocuments.has(request)) lastDocuments.set(request, entry.frame.documentId);
    return lastDocuments.get(request) === entry.frame.documentId;
  };
  return entries.toReversed().filter(counts).reverse();
}

/** A problem that repeats in many calls becomes one finding, which shows the latest call. */
function mergeRepeats(findings: readonly Finding[]): Finding[] {
  return [...groupBy(findings, ({ id }) => id).values()].map((group) => {
    const latest = group.at(-1) ?? group[0];
    return { ...latest, calls: latest.calls && { ...latest.calls, count: group.length } };
  });
}

export function distinctNotInspected(notInspected: readonly NotInspected[]): NotInspected[] {
  return [...new Map(notInspected.map((gap) => [`${gap.subject} ${gap.reason}`, gap])).values()];
}

/** Never calls a tool. Each tool and call is judged once, so a later audit costs only what has changed. */
export function createAuditor(validator: Validator): Auditor {
  const known = new WeakMap<Tool | Call, AuditResults>();

  return async (observed, { only, pause } = {}) => {
    async function judgeEach<Subject extends Tool | Call>(
      subjects: readonly Subject[],
      judge: (subject: Subject, validator: Validator, pause?: Pause) => Promise<AuditResults>,
    ): Promise<AuditResults> {
      for (const subject of subjects) {
        if (known.has(subject)) continue;
        await pause?.();
        known.set(subject, await judge(subject, validator, pause));
      }
      const all = subjects.flatMap((subject) => known.get(subject) ?? []);
      return {
        findings: all.flatMap(({ findings }) => findings),
        notInspected: all.flatMap(({ notInspected }) => notInspected),
      };
    }

    const isWanted = (key: string | undefined): boolean => only === undefined || key === only;
    const page = { ...observed, entries: relevantEntries(observed) };
    const calls = page.entries
      .filter((entry) => entry.type === 'call')
      .filter(({ frame, toolName }) => isWanted(toolKey(frame, toolName)));
    const ofTools = await judgeEach(
      page.tools.filter(({ key }) => isWanted(key)),
      judgeTool,
    );
    const ofCalls = await judgeEach(calls, judgeCall);
    const ofPage = judgePage(page).filter(({ subjectKey }) => isWanted(subjectKey));
    const notInspected = [...notInspectedIn(page, calls), ...ofTools.notInspected, ...ofCalls.notInspected];
    return {
      url: page.frames.find(({ frameId }) => frameId === 0)?.url ?? '',
      toolCount: page.tools.length,
      calls,
      findings: [...ofTools.findings, ...ofPage, ...mergeRepeats(ofCalls.findings)],
      notInspected: distinctNotInspected(notInspected.filter(({ subjectKey }) => isWanted(subjectKey))),
    };
  };
}
