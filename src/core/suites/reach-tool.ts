import type { Json } from '../json/json.ts';
import { returned } from '../model/call.ts';
import { formatDuration } from '../text/format.ts';
import type { Driver, Target } from './driver.ts';
import type { Secrets } from './fill.ts';
import type { StepFailure, StepReport } from './report.ts';
import type { CallResponse, StepResult } from './result.ts';
import { type CallStep, DEFAULT_DEADLINE_MS, DEFAULT_WAIT_MS } from './suite.ts';
import { absoluteOrigin, candidatesFor } from './target.ts';

const MAX_LOOKUPS = 3;
/** What webmcp-evals takes as the result of a form that is still unsubmitted after a second. */
const PENDING_FORM = 'pending form submission';
const PENDING_FORM_MS = 1000;

/** What the steps of one run share. */
export interface Run<Tool extends Target> {
  driver: Driver<Tool>;
  signal: AbortSignal;
  secrets: Secrets;
  mutedRules: readonly string[];
  results: Map<string, StepResult>;
  /** Every secret met so far, to be masked wherever it is echoed. */
  known: Set<string>;
}

/** All that it takes to find a tool and call it. */
type Reach<Tool extends Target> = Pick<Run<Tool>, 'driver' | 'signal'>;

export type StepFindings = Pick<StepReport, 'failures' | 'callId' | 'untrusted' | 'toolMissing'>;

/** Ends a step early. */
export class StepError extends Error {
  readonly kind: StepFailure['kind'];

  constructor(kind: StepFailure['kind'], message: string) {
    super(message);
    this.kind = kind;
  }
}

async function findTool<Tool extends Target>(
  step: CallStep,
  { driver, signal }: Reach<Tool>,
  findings: StepFindings,
): Promise<Tool> {
  const { waitMs = DEFAULT_WAIT_MS } = step;
  const timeout = new AbortController();
  const stop = AbortSignal.any([signal, timeout.signal]);
  const timer = setTimeout(() => driver.awaitAnnouncedTools(stop).then(() => timeout.abort()), waitMs);
  let count = 0;
  const pick = (tools: readonly Tool[]): Tool | undefined => {
    const candidates = candidatesFor(step, tools, driver.site);
    count = candidates.length;
    return count === 1 ? candidates[0] : undefined;
  };
  const tool = await driver.watchTools(pick, stop);
  clearTimeout(timer);
  timeout.abort();
  if (tool) return tool;
  if (count === 0) findings.toolMissing = true;
  const origin = absoluteOrigin(step.origin, driver.site);
  const message =
    count > 1
      ? `${count} frames of ${origin} have this tool. Say which in the step's "frame".`
      : `The tool did not appear on ${origin} within ${formatDuration(waitMs)}. ${driver.describeUninspected?.() ?? ''}`;
  throw new StepError('not-run', message.trim());
}

async function callOnce<Tool extends Target>(
  step: CallStep,
  tool: Tool,
  input: Json,
  { driver, signal }: Reach<Tool>,
  findings: StepFindings,
): Promise<CallResponse> {
  const expectsPending = step.result === PENDING_FORM && tool.waitsForPerson;
  const { deadlineMs = expectsPending ? PENDING_FORM_MS : DEFAULT_DEADLINE_MS } = step;
  const deadline = new AbortController();
  const stop = AbortSignal.any([signal, deadline.signal]);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const onSent = (callId?: string): void => {
    findings.callId = callId;
    timer ??= setTimeout(() => deadline.abort(), deadlineMs);
  };
  // A frozen page never confirms a cancellation, so the step does not wait for one.
  const stopped = new Promise<undefined>((resolve) =>
    stop.addEventListener('abort', () => resolve(undefined)),
  );
  const response = await Promise.race([stopped, driver.call(tool, input, { signal: stop, onSent })]).finally(
    () => clearTimeout(timer),
  );

  if (response && 'declined' in response) throw new StepError('declined', response.declined);
  if (response) return response;
  if (timer === undefined) throw new StepError('not-run', 'Stopped before the call was sent.');
  if (expectsPending && !signal.aborted) return { outcome: returned(PENDING_FORM) };
  const unanswered = tool.waitsForPerson ? 'Nobody submitted the form' : 'No answer came';
  const cause = signal.aborted ? 'The run was stopped' : `${unanswered} within ${formatDuration(deadlineMs)}`;
  throw new StepError(
    'unknown',
    `Outcome unknown. ${cause}, so the call was cancelled. The tool may have run.`,
  );
}

/** Waits for a step's tool and calls it. The tool runs at most once. */
export async function reachTool<Tool extends Target>(
  step: CallStep,
  input: Json,
  run: Reach<Tool>,
  findings: StepFindings,
): Promise<{ tool: Tool; response: CallResponse }> {
  // The previous step may have made the page register this tool again, before our list shows it. Then look it up again.
  for (let lookups = 1; ; lookups++) {
    const tool = await findTool(step, run, findings);
    findings.untrusted = tool.untrusted;
    const response = await callOnce(step, tool, input, run, findings);
    if (!response.wasOutdated || lookups === MAX_LOOKUPS) return { tool, response };
  }
}
