import { describeProbing, probeName } from '../../core/check/wording.ts';
import { writeAllowance } from '../../core/model/allow-list.ts';
import type { ProbeReport } from '../../core/probes/report.ts';
import { type Drift, describeFailure, type StepReport, type SuiteReport } from '../../core/suites/report.ts';
import { formatDuration } from '../../core/text/format.ts';
import { framed } from './layout.ts';
import { inline, quoted } from './log-text.ts';

export function failureLines({ failures, untrusted, tool, origin }: StepReport, site: string): string[] {
  const lines = framed(
    failures.flatMap((failure) => quoted(describeFailure(failure))),
    untrusted,
  );
  if (!failures.some(({ kind }) => kind === 'declined')) return lines;
  return [...lines, `    To let it run, pass --allow ${inline(writeAllowance(tool, origin, site))}`];
}

export function driftLine({ breaking, absence, tool, message }: Drift): string {
  const kind = absence === 'not-compared' ? 'not compared' : `${breaking ? 'breaking' : 'harmless'} drift`;
  return `  ${kind}: ${inline(`${tool}: ${message}`)}`;
}

export function suiteLines({ name, site, status, problem, steps, drift = [] }: SuiteReport): string[] {
  return [
    `Suite "${inline(name)}": ${status}`,
    ...quoted(problem ?? ''),
    ...steps.flatMap((step, index) => {
      const time = step.durationMs === undefined ? '' : ` (${formatDuration(step.durationMs)})`;
      return [
        `  ${step.status.padEnd(7)} ${index + 1}. ${inline(step.tool)}${time}`,
        ...failureLines(step, site),
      ];
    }),
    ...drift.map(driftLine),
  ];
}

export function probeLines(report: ProbeReport): string[] {
  const faults = report.probes.filter(({ isFault }) => isFault);
  return [
    `  ${inline(`${report.tool}: ${describeProbing(report)}`)}`,
    ...faults.map((probe) => `    ${probe.answer}: ${inline(probeName(probe))}`),
  ];
}
