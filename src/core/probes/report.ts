import { splitAtBudget } from '../model/budgets.ts';
import { returnsUntrustedContent, type Tool } from '../model/tool.ts';
import type { Mask } from '../secrets/secrets.ts';
import { type Answer, isFault, largestResult, type ProbeResult } from './result.ts';

export const NOT_ALLOWED = 'It is not marked read-only, and --allow does not name it.';

export interface ReportedProbe {
  parameter: string;
  label: string;
  /** JSON text. */
  input: string;
  isValid: boolean;
  answer: Answer;
  /** It threw, gave no reason, or accepted invalid input. */
  isFault: boolean;
  /** The result or the error, cut to the result budget. */
  text: string;
}

/** The probing of one tool, as plain JSON with its secrets masked. */
export interface ProbeReport {
  tool: string;
  origin: string;
  /** `not-allowed`: it is not read-only, and was not allowed for probing. `skipped`: it cannot be probed. */
  status: 'done' | 'stopped' | 'not-allowed' | 'skipped';
  /** Why it is not `done`. */
  reason?: string;
  /** How many probes it would get in all. */
  planned: number;
  probes: ReportedProbe[];
  /** In code points. */
  largestResult?: number;
  untrusted: boolean;
}

interface Probing extends Pick<ProbeReport, 'status' | 'reason'> {
  planned?: number;
  results?: readonly ProbeResult[];
}

export function probeReportOf(
  tool: Tool,
  { status, reason, planned = 0, results = [] }: Probing,
  mask: Mask,
): ProbeReport {
  return {
    tool: tool.name,
    origin: tool.frame.origin,
    status,
    reason: reason && mask(reason),
    planned,
    probes: results.map((result) => ({
      parameter: result.parameter,
      label: result.label,
      input: mask(JSON.stringify(result.input)),
      isValid: result.isValid,
      answer: result.answer,
      isFault: isFault(result),
      text: splitAtBudget('result', mask(result.text))[0],
    })),
    largestResult: largestResult(results),
    untrusted: returnsUntrustedContent(tool),
  };
}
