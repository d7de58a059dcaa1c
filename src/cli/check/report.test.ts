import { expect, test } from 'vitest';
import { reportAsHtml } from '../../core/check/html.ts';
import { checkReportOf } from '../../core/check/report.ts';
import { inertJson } from '../text/log-text.ts';
import { reportAsJunit } from './junit.ts';
import { reportAsText } from './text.ts';

const commands = 'a\n::error::b ##[add-mask]c ###vso[task.complete]d ##teamcity[e]';
const step = {
  tool: commands,
  origin: commands,
  status: 'failed',
  failures: [{ kind: 'declined', message: commands }],
};
const withCommands = {
  ...checkReportOf(commands, { problem: commands }),
  suites: [
    {
      name: commands,
      site: 'https://a.test',
      status: 'failed',
      problem: commands,
      steps: [step],
      drift: [{ breaking: true, tool: commands, message: commands }],
      durationMs: 1,
    },
  ],
};

test.each([reportAsText, reportAsJunit, reportAsHtml, inertJson])(
  "a page's text is never a command to a CI runner: %o",
  (write) => {
    const text = write(withCommands);
    expect(text).not.toMatch(/^\s*::|##\w*\[/m);
    expect(text).toContain('task.complete');
  },
);

test('the JSON report parses back to the same text', () => {
  expect(JSON.parse(inertJson(withCommands))).toEqual(withCommands);
});

test('JUnit XML holds no character that XML forbids, and no early end of a text', () => {
  const xml = reportAsJunit(checkReportOf('https://a.test/', { problem: 'a\0\uffff\ud800]]><b>' }));
  expect(xml).not.toMatch(/[\0\uffff]|\p{Cs}|\]\]><b>/u);
});

test('suites of one name have JUnit cases that differ', () => {
  const suite = { ...withCommands.suites[0], name: 'Order' };
  const cases = reportAsJunit({ ...withCommands, suites: [suite, suite] }).match(
    /<testcase classname="[^"]*" name="[^"]*"/g,
  );
  expect(cases.length).toBeGreaterThan(4);
  expect(new Set(cases).size).toBe(cases.length);
});
