import junit, { type Builder } from 'junit-report-builder';
import { groupBy } from '../../core/audit/group-by.ts';
import type { AuditReport } from '../../core/audit/report.ts';
import { RULES } from '../../core/audit/rules.ts';
import { claimName } from '../../core/suites/names.ts';
import { describeFailure, type SuiteReport, statusOfDrift } from '../../core/suites/report.ts';
import { plural } from '../../core/text/format.ts';
import { inline, quoted } from './log-text.ts';
import type { CheckReport } from './report.ts';
import { driftLine, failureLines, findingLines } from './text.ts';

function addInspection(builder: Builder, { url, verdict, problem, audit }: CheckReport): void {
  const test = builder.testSuite().name('Inspection').testCase().className('inspection').name(inline(url));
  const notInspected = audit?.notInspected ?? [];
  const text = quoted(
    problem ?? notInspected.map(({ subject, reason }) => `${subject}: ${reason}`).join('\n'),
  ).join('\n');
  if (verdict === 'not-inspected') test.error('Could not inspect', 'not-inspected', text);
  else if (text) test.standardOutput(text);
}

/** One test for each rule, so that a test's history follows the rule from run to run. */
function addAudit(builder: Builder, { findings, muted }: AuditReport): void {
  const suite = builder.testSuite().name('Audit');
  const byRule = groupBy(findings, ({ rule }) => rule);
  for (const { id, title, why, fix } of RULES) {
    const test = suite.testCase().className('audit').name(id);
    if (muted.some(({ rule }) => rule === id)) test.skipped();
    const found = byRule.get(id);
    if (!found) continue;
    const text = [...found.flatMap(findingLines), `Why: ${why}`, `Fix: ${fix}`].join('\n');
    const errors = found.filter(({ level }) => level === 'error').length;
    if (errors > 0) test.failure(`${title}: ${plural(errors, 'error')}`, id).stacktrace(text);
    else test.standardOutput(text);
  }
}

function addSuite(
  builder: Builder,
  name: string,
  { site, problem, steps, drift, durationMs }: SuiteReport,
): void {
  const suite = builder
    .testSuite()
    .name(name)
    .time(durationMs / 1000);
  const addTest = (title: string): ReturnType<typeof suite.testCase> =>
    suite.testCase().className(name).name(inline(title));
  if (problem) addTest('Start').failure(inline(problem));
  steps.forEach((step, index) => {
    const test = addTest(`${index + 1}. ${step.tool}`).time((step.durationMs ?? 0) / 1000);
    const [first] = step.failures;
    if (first)
      test
        .failure(step.untrusted ? 'The step failed.' : inline(describeFailure(first)), first.kind)
        .stacktrace(failureLines(step, site).join('\n'));
    else if (step.status === 'skipped') test.skipped();
  });
  if (!drift) return;
  const [test, text] = [addTest('Tool definitions'), drift.map(driftLine).join('\n')];
  const status = statusOfDrift(drift);
  if (status === 'skipped') test.skipped();
  if (status === 'failed') test.failure('Breaking drift', 'drift').stacktrace(text);
  else if (text) test.standardOutput(text);
}

export function reportAsJunit(report: CheckReport): string {
  const builder = junit.newBuilder();
  addInspection(builder, report);
  if (report.audit?.findings.length || report.audit?.tools) addAudit(builder, report.audit);
  // GitLab shows only the first of the cases that share a class and a name.
  const names = new Set(['Inspection', 'inspection', 'Audit', 'audit']);
  for (const suite of report.suites ?? [])
    addSuite(builder, claimName(inline(suite.name), names, ' '), suite);
  return `${builder.build()}\n`;
}
