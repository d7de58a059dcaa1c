import { definitionOf, effectOf, type Tool } from '../../core/model/tool.ts';
import type { Probe, ProbePlan } from '../../core/probes/probe.ts';
import { type ProbeResult, resultOf, whyUnprobeable } from '../../core/probes/result.ts';
import { reachTool, StepError, type StepFindings } from '../../core/suites/reach-tool.ts';
import type { Session } from '../session/session.ts';
import { createDriver } from '../suites/driver.ts';
import { planInWorker } from '../worker/validator.ts';

/** How long a tool may be away between two probes, as when a component registers it anew. */
const RETURN_MS = 2_000;
const GONE = 'The tool has left the page. The last call may have led away from it, or broken the page.';
const REDEFINED = 'The page has changed the tool, so these probes no longer fit it.';

export interface ProbeRun {
  results: ProbeResult[];
  /** Why not every probe was sent. */
  stoppedBecause?: string;
}

interface ProbeOptions {
  signal?: AbortSignal;
  onResult?(result: ProbeResult): void;
}

/** Rejects, with a message for the user, if the tool cannot be probed. */
export async function planFor(tool: Tool): Promise<ProbePlan> {
  const obstacle = whyUnprobeable(tool);
  if (obstacle) throw new Error(obstacle);
  return planInWorker(tool.inputSchema ?? {}).catch(({ message }: Error) => {
    throw new Error(`No probes could be made: ${message.replace(/^Error: /, '')}`);
  });
}

/** What the person agreed to probe. A tool may be registered anew, but not as something else. */
export const identityOf = (tool: Tool): string =>
  JSON.stringify([definitionOf(tool), effectOf(tool), tool.kind]);

/**
 * Sends each probe once, in turn, as a suite's steps are sent. A consequential tool asks for each; that any other
 * may be probed is for the caller to settle. It stops at the first call that is declined or gives no answer.
 */
export async function runProbes(
  session: Session,
  tool: Tool,
  probes: readonly Probe[],
  options: ProbeOptions = {},
): Promise<ProbeRun> {
  const ended = new AbortController();
  const signal = AbortSignal.any([session.lifetime, ended.signal, options.signal ?? ended.signal]);
  const usual = createDriver(session, tool.frame.origin, signal, 'probe');
  const identity = identityOf(tool);
  const driver: typeof usual = {
    ...usual,
    call: async (target, ...rest) =>
      identityOf(target.definition) === identity ? usual.call(target, ...rest) : { declined: REDEFINED },
  };
  const target = { id: 'probe', tool: tool.name, frame: tool.frame.framePath, waitMs: RETURN_MS };
  const run: ProbeRun = { results: [] };

  for (const probe of probes) {
    const findings: StepFindings = { failures: [] };
    const step = { ...target, input: probe.input, expect: 'success' } as const;
    try {
      await reachTool(step, probe.input, { driver, signal }, findings);
    } catch (error) {
      if (!(error instanceof StepError)) throw error;
      const isStopped = signal.aborted && error.kind !== 'unknown';
      run.stoppedBecause = isStopped ? 'The run was stopped.' : findings.toolMissing ? GONE : error.message;
    }
    const call = session.timeline.get(findings.callId ?? '');
    if (call?.type === 'call' && call.outcome.status === 'refused') {
      run.stoppedBecause ??= call.outcome.reason;
    } else if (call?.type === 'call') {
      const result = resultOf(probe, call);
      run.results.push(result);
      options.onResult?.(result);
      if (result.answer === 'unknown') run.stoppedBecause ??= result.text;
    }
    if (run.stoppedBecause) break;
  }
  ended.abort();
  return run;
}
