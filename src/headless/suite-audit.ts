import { type Audit, distinctNotInspected } from '../core/audit/auditor.ts';
import { judgeTool, reviewTool } from '../core/audit/judge.ts';
import type { Tool } from '../core/model/tool.ts';
import { auditor, observePage, validator } from '../state/audit/audit.ts';
import type { Session } from '../state/session/session.ts';

export interface SuiteAudit {
  readonly audit: Audit;
  readonly tools: Tool[];
  /** Takes in the page as it is now, and the tools of screens that a suite passed through, which may be gone. */
  extend(met: Tool[]): Promise<void>;
}

/** An audit that grows as suites run. The page as a whole is judged as it was before the first. */
export async function startSuiteAudit(session: Session): Promise<SuiteAudit> {
  const asLoaded = observePage(session);
  const seen = new Set(asLoaded.tools);
  let audit = await auditor(asLoaded);

  return {
    get audit() {
      return audit;
    },
    get tools() {
      return [...seen];
    },
    async extend(met) {
      const passed = await Promise.all(
        met
          .filter((tool) => !seen.has(tool))
          .map(async (tool) => judgeTool(tool, await reviewTool(tool, validator))),
      );
      const now = await auditor(observePage(session), { everyCall: true });
      const later = [...passed, now];
      const findings = later.flatMap((one) => one.findings).filter(({ toolName }) => toolName !== undefined);
      const notInspected = later
        .flatMap((one) => one.notInspected)
        .filter(({ subjectKey }) => subjectKey !== undefined);
      for (const tool of met) seen.add(tool);
      audit = {
        ...audit,
        findings: [
          ...new Map([...audit.findings, ...findings].map((finding) => [finding.id, finding])).values(),
        ],
        notInspected: distinctNotInspected([...audit.notInspected, ...notInspected]),
        calls: [...new Set([...audit.calls, ...now.calls])],
        toolCount: new Set([...seen].map(({ key }) => key)).size,
      };
    },
  };
}
