import { type Call, isPending } from '../model/call.ts';
import type { TimelineEntry } from '../model/timeline.ts';
import { type Tool, toolKey } from '../model/tool.ts';
import { type AuditResults, type Finding, type NotInspected, toFindings } from './finding.ts';
import {
  judgeCall,
  judgePage,
  judgeTool,
  type Pause,
  reviewTool,
  type ToolReview,
  type Validator,
} from './judge.ts';
import { notInspectedIn, type Observation } from './not-inspected.ts';
import { outdatedCalls } from './outdated.ts';
import { registrationRejected, violationOf } from './rules/registration-rejected.ts';

export interface Audit extends AuditResults {
  /** The top page's address; empty if there is none. */
  url: string;
  toolCount: number;
  /** The calls that were judged. */
  calls: readonly Call[];
  /** Found in code that has since been replaced, or on another page of the site. They do not count. */
  earlier: Finding[];
}

export interface AuditOptions {
  /** Audits only the tool with this key. */
  only?: string;
  /** Counts every call on the site, wherever its tool is now. For a suite, which passes through pages. */
  everyCall?: boolean;
  /** Tools of the site's other routes. Their definitions and calls count; the rules on a whole page leave them out. */
  elsewhere?: readonly Tool[];
  pause?: Pause;
}

export type Auditor = (page: Observation, options?: AuditOptions) => Promise<Audit>;

const REVIEWS_AHEAD = 50;

const OTHER_ROUTES: NotInspected = {
  subject: 'Other routes',
  reason:
    'Their tools and calls are judged. Their forms, frames and rejected registrations are judged while they are open.',
  blocksPass: false,
};

/** The entries of the sites that are in the tab now, but for calls that have not run to an end. */
function relevantEntries({ entries, frames }: Observation): TimelineEntry[] {
  const origins = new Set(frames.map(({ origin }) => origin));
  return entries.filter(
    (entry) =>
      origins.has(entry.frame.origin) &&
      (entry.type !== 'call' || !(isPending(entry) || entry.outcome.status === 'refused')),
  );
}

/** Rejections that the page no longer stands by. */
function earlierRejections({ entries, frames }: Observation): Finding[] {
  const standing = new Set(frames.flatMap(({ rejections }) => rejections.map(({ id }) => id)));
  const earlier = entries.filter((entry) => entry.type === 'rejection').filter(({ id }) => !standing.has(id));
  const latest = new Map(earlier.map((entry) => [toolKey(entry.frame, entry.toolName), entry]));
  return toFindings(
    registrationRejected,
    [...latest.values()].map((entry) => violationOf(entry, entry.frame)),
  );
}

/** A problem that repeats in many calls becomes one finding, which shows the latest call. */
function mergeRepeats(findings: readonly Finding[]): Finding[] {
  return [...Map.groupBy(findings, ({ id }) => id).values()].map((group) => {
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
  const reviews = new WeakMap<Tool, Promise<ToolReview>>();
  function reviewOf(tool: Tool): Promise<ToolReview> {
    const review = reviews.get(tool) ?? reviewTool(tool, validator);
    reviews.set(tool, review);
    return review;
  }

  return async (observed, { only, everyCall, elsewhere = [], pause } = {}) => {
    async function judgeEach<Subject extends Tool | Call>(
      subjects: readonly Subject[],
      judge: (subject: Subject, index: number, all: readonly Subject[]) => Promise<AuditResults>,
    ): Promise<AuditResults> {
      for (const [index, subject] of subjects.entries()) {
        if (known.has(subject)) continue;
        await pause?.();
        known.set(subject, await judge(subject, index, subjects));
      }
      const all = subjects.flatMap((subject) => known.get(subject) ?? []);
      return {
        findings: all.flatMap(({ findings }) => findings),
        notInspected: all.flatMap(({ notInspected }) => notInspected),
      };
    }

    async function judgeOneTool(tool: Tool, index: number, all: readonly Tool[]): Promise<AuditResults> {
      // The validator works on the next tools while the rules run on these.
      if (!reviews.has(tool) || index % REVIEWS_AHEAD === 0)
        all.slice(index, index + 2 * REVIEWS_AHEAD).forEach(reviewOf);
      return judgeTool(tool, await reviewOf(tool), pause);
    }
    const judgeOneCall = (call: Call): Promise<AuditResults> => judgeCall(call, validator);

    const isWanted = (key: string | undefined): boolean => only === undefined || key === only;
    const relevant = { ...observed, entries: relevantEntries(observed) };
    const made = relevant.entries
      .filter((entry) => entry.type === 'call')
      .filter(({ frame, toolName }) => isWanted(toolKey(frame, toolName)));
    const tools = [...observed.tools, ...elsewhere];
    const outdated = everyCall ? new Set<Call>() : outdatedCalls(made, { ...relevant, tools });
    const calls = made.filter((call) => !outdated.has(call));
    const page = { ...relevant, outdated };
    const ofTools = await judgeEach(
      tools.filter(({ key }) => isWanted(key)),
      judgeOneTool,
    );
    const ofCalls = await judgeEach(calls, judgeOneCall);
    const ofPage = judgePage(page).filter(({ subjectKey }) => isWanted(subjectKey));
    const notInspected = [
      ...notInspectedIn(page, calls),
      ...(elsewhere.length > 0 ? [OTHER_ROUTES] : []),
      ...ofTools.notInspected,
      ...ofCalls.notInspected,
    ];
    const findings = [...ofTools.findings, ...ofPage, ...mergeRepeats(ofCalls.findings)];
    const current = new Set(findings.map(({ id }) => id));
    const ofOutdated = await judgeEach(
      made.filter((call) => outdated.has(call)),
      judgeOneCall,
    );
    const earlier = [...mergeRepeats(ofOutdated.findings), ...earlierRejections(page)];
    return {
      url: page.frames.find(({ frameId }) => frameId === 0)?.url ?? '',
      toolCount: tools.length,
      calls,
      findings,
      earlier: earlier.filter(({ id, subjectKey }) => !current.has(id) && isWanted(subjectKey)),
      notInspected: distinctNotInspected(notInspected.filter(({ subjectKey }) => isWanted(subjectKey))),
    };
  };
}
