import { type Audit, distinctNotInspected } from '../core/audit/auditor.ts';
import type { Inspection } from '../core/audit/finding.ts';
import { judgeTool } from '../core/audit/judge.ts';
import { reportOf } from '../core/audit/report.ts';
import { summarize } from '../core/audit/summary.ts';
import type { Tool } from '../core/model/tool.ts';
import { maskFor } from '../core/secrets/secrets.ts';
import type { SuiteReport } from '../core/suites/report.ts';
import { plural } from '../core/text/format.ts';
import type { Allowance, CheckAnswer, CheckRequest } from '../protocol/headless.ts';
import { auditor, observePage, validator } from '../state/audit/audit.ts';
import { addressOf } from '../state/session/page-load.ts';
import type { Session } from '../state/session/session.ts';
import { runSuite } from '../state/suites/run-suite.ts';
import { awaitTools } from './await-tools.ts';

/** Stands in for the person at the dialog. `site` is fixed, so a navigation cannot widen what is allowed. */
function answerQuestions({ confirmation }: Session, allowed: Allowance[], site: string): void {
  confirmation.current.subscribe((question) => {
    if (!question) return;
    const { name, frame } = question.tool;
    question.answer(allowed.some(({ tool, origin = site }) => tool === name && origin === frame.origin));
  });
}

/** Adds what was found about tools and calls later on. The page as a whole is judged as it loaded. */
function extend(audit: Audit, { findings, notInspected }: Inspection): Audit {
  const all = [...audit.findings, ...findings.filter(({ toolName }) => toolName !== undefined)];
  return {
    ...audit,
    findings: [...new Map(all.map((finding) => [finding.id, finding])).values()],
    notInspected: distinctNotInspected([
      ...audit.notInspected,
      ...notInspected.filter(({ subjectKey }) => subjectKey !== undefined),
    ]),
  };
}

function joined(inspections: Inspection[]): Inspection {
  return {
    findings: inspections.flatMap(({ findings }) => findings),
    notInspected: inspections.flatMap(({ notInspected }) => notInspected),
  };
}

/** The panel's audit and the panel's suite runner, with nobody watching. */
export async function runCheck(session: Session, request: CheckRequest): Promise<CheckAnswer> {
  const { allowed, secrets, mutedRules } = request;
  const start = performance.now();
  const silence = await awaitTools(session, request.waitMs);
  const waitedMs = Math.round(performance.now() - start);
  const asLoaded = observePage(session);
  let audit = await auditor(asLoaded);
  audit.notInspected.push(...silence);

  const suites: SuiteReport[] = [];
  const top = session.frames.top.peek();
  if (top && asLoaded.tools.length > 0 && silence.length === 0) {
    answerQuestions(session, allowed, top.origin);
    const startAddress = await addressOf(session);
    const seen = new Set(asLoaded.tools);
    const calls = new Set(audit.calls);
    for (const suite of request.suites) {
      let met: Tool[] = [];
      const onToolsSeen = (tools: Tool[]): void => {
        met = tools.filter((tool) => !seen.has(tool));
      };
      suites.push(await runSuite(session, suite, { site: top.origin, secrets, startAddress, onToolsSeen }));
      // Tools of the screens that the suite passed through may be gone by now.
      const passed = await Promise.all(met.map((tool) => judgeTool(tool, validator)));
      const now = await auditor(observePage(session));
      audit = extend(audit, joined([...passed, now]));
      for (const tool of met) seen.add(tool);
      for (const call of now.calls) calls.add(call);
    }
    audit = { ...audit, calls: [...calls], toolCount: new Set([...seen].map(({ key }) => key)).size };
  } else if (request.suites.length > 0) {
    const subject = plural(request.suites.length, 'suite');
    audit.notInspected.push({
      subject,
      reason: 'Not run, since the page offered no tool to call.',
      blocksPass: true,
    });
  }

  const given = Object.values(secrets).filter((secret) => secret !== undefined);
  const report = reportOf(summarize(audit, mutedRules), maskFor(audit.calls, given));
  return { audit: report, suites, waitedMs, isFrozen: silence.length > 0 };
}
