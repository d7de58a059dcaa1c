import { expect, test } from 'vitest';
import { reportAsJunit } from './check-junit.ts';
import { checkReportOf } from './check-report.ts';
import { reportAsText } from './check-text.ts';

test("a page's text is never a command to a CI runner", () => {
  const problem = 'a\n::error::b ##[add-mask]c ###vso[task.complete]d ##teamcity[e]';
  const text = reportAsText(checkReportOf('https://a.test/', { problem }));
  expect(text).not.toMatch(/^\s*::|##\w*\[/m);
  expect(text).toContain('task.complete');
});

test('JUnit XML holds no character that XML forbids, and no early end of a text', () => {
  const xml = reportAsJunit(checkReportOf('https://a.test/', { problem: 'a\0\uffff\ud800]]><b>' }));
  expect(xml).not.toMatch(/[\0\uffff]|\p{Cs}|\]\]><b>/u);
});
