import junit, { type Builder } from 'junit-report-builder';
import type { AuditReport } from '../../core/audit/report.ts';
import { RULES } from '../../core/audit/rules.ts';
import { countLevels, describeCounts } from '../../core/audit/summary.ts';
import type { CheckReport } from '../../core/check/report.ts';
import { claimName } from '../../core/suites/names.ts';
import { describeFailure, type SuiteReport, statusOfDrift } from '../../core/suites/report.ts';
import { findingLines } from '../text/audit-lines.ts';
import { inline, quoted } from '../text/log-text.ts';
import { driftLine, failureLines, probeLines } from '../text/test-lines.ts';
import { coverageLines, pageLines } from './text.ts';

function addInspection(builder: Builder, report: CheckReport): void {
  const { url, verdict, problem, audit, pages = [], probes = [], required = [] } = report;
  const suite = builder.testSuite().name('Inspection');
  const test = suite.testCase().className('inspection').name(inline(url));
  const notInspected = audit?.notInspected ?? [];
  const text = quoted(
    problem ?? notInspected.map(({ subject, reason }) => `${subject}: ${reason}`).join('\n'),
  ).join('\n');
  if (verdict === 'not-inspected') test.error('Could not inspect', 'not-inspected', text);
  const output = [
    ...pages.flatMap((page) => pageLines(page, url)),
    ...probes.flatMap(probeLines),
    ...coverageLines(report),
    ...(verdict === 'not-inspected' ? [] : [text]),
  ].join('\n');
  if (output) test.standardOutput(output);
  for (const { tool, found } of required) {
    const requirement = suite.testCase().className('inspection').name(`Has ${tool}`);
    if (!found) requirement.failure('It is on none of the pages that were inspected.', 'required');
  }
}

/** One test for each rule, so that a test's history follows the rule from run to run. */
function addAudit(builder: Builder, { findings, muted }: AuditReport, report: CheckReport): void {
  const suite = builder.testSuite().name('Audit');
  const byRule = Map.groupBy(findings, ({ rule }) => rule);
  for (const { id, title, why, fix } of RULES) {
    const test = suite.testCase().className('audit').name(id);
    if (muted.some(({ rule, tool }) => rule === id && tool === undefined)) test.skipped();
    const found = byRule.get(id);
    if (!found) continue;
    const text = [
      ...found.flatMap((finding) => findingLines(finding, report)),
      `Why: ${why}`,
      `Fix: ${fix}`,
    ].join('\n');
    const failing = found.filter(({ level }) => level === 'error' || level === report.failOn);
    if (failing.length > 0)
      test.failure(`${title}: ${describeCounts(countLevels(failing))}`, id).stacktrace(text);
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
  if (report.audit?.findings.length || report.audit?.tools) addAudit(builder, report.audit, report);
  // GitLab shows only the first of the cases that share a class and a name.
  const names = new Set(['Inspection', 'inspection', 'Audit', 'audit']);
  for (const suite of report.suites ?? [])
    addSuite(builder, claimName(inline(suite.name), names, ' '), suite);
  return `${builder.build()}\n`;
}
