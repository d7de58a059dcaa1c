import { type ReadonlySignal, signal } from '@preact/signals';
import type { Finding } from '../../core/audit/finding.ts';
import { judgeCall } from '../../core/audit/judge.ts';
import type { Tool } from '../../core/model/tool.ts';
import type { ProbePlan } from '../../core/probes/probe.ts';
import type { ProbeResult } from '../../core/probes/result.ts';
import { setRecent } from '../../core/util/recent.ts';
import { validator } from '../audit/audit.ts';
import { perSession, type Session } from '../session/session.ts';
import { identityOf, planFor, runProbes } from './run-probes.ts';

/** Tables that a panel keeps, since each holds on to its calls. */
const KEPT_TABLES = 20;

/** The probes of one definition of a tool, and what their last run found. */
export interface Probing {
  /** An error says why there is no plan. */
  plan: ReadonlySignal<ProbePlan | Error | undefined>;
  /** In the plan's order. */
  results: ReadonlySignal<readonly ProbeResult[]>;
  /** What the run-time rules say, by the call's id. */
  findings: ReadonlySignal<ReadonlyMap<string, Finding[]>>;
  isRunning: ReadonlySignal<boolean>;
  stoppedBecause: ReadonlySignal<string | undefined>;
  start(): Promise<void>;
  stop(): void;
}

function createProbing(session: Session, tool: Tool): Probing {
  const plan = signal<ProbePlan | Error | undefined>(undefined);
  const results = signal<readonly ProbeResult[]>([]);
  const findings = signal<ReadonlyMap<string, Finding[]>>(new Map());
  const isRunning = signal(false);
  const stoppedBecause = signal<string | undefined>(undefined);
  let attempt: AbortController | undefined;

  void planFor(tool)
    .catch((error: Error) => error)
    .then((made) => {
      plan.value = made;
    });

  async function onResult(result: ProbeResult): Promise<void> {
    results.value = [...results.peek(), result];
    const judged = await judgeCall(result.call, validator);
    findings.value = new Map(findings.peek()).set(result.call.id, judged.findings);
  }

  return {
    plan,
    results,
    findings,
    isRunning,
    stoppedBecause,
    async start() {
      const made = plan.peek();
      if (isRunning.peek() || !made || made instanceof Error) return;
      attempt = new AbortController();
      isRunning.value = true;
      results.value = [];
      findings.value = new Map();
      stoppedBecause.value = undefined;
      try {
        const run = await runProbes(session, tool, made.probes, { signal: attempt.signal, onResult });
        stoppedBecause.value = run.stoppedBecause;
      } finally {
        isRunning.value = false;
      }
    },
    stop: () => attempt?.abort(),
  };
}

const probingsOf = perSession(() => new Map<string, Probing>());

export function probingOf(session: Session, tool: Tool): Probing {
  const key = `${tool.key} ${identityOf(tool)}`;
  const known = probingsOf(session).get(key);
  // A plan that ran out of time is tried again.
  const probing = known && !(known.plan.peek() instanceof Error) ? known : createProbing(session, tool);
  setRecent(probingsOf(session), key, probing, KEPT_TABLES);
  return probing;
}
