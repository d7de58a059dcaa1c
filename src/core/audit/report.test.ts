import * as fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { expect, test } from 'vitest';
import { returned } from '../model/call.ts';
import {
  callWith,
  frameWith,
  pageWith,
  TOP,
  toolWith,
  validatorOnThisThread,
} from '../model/test-data/builders.ts';
import { maskFor } from '../secrets/secrets.ts';
import { createAuditor } from './auditor.ts';
import { excerptOf } from './excerpt.ts';
import { reportAsMarkdown } from './markdown.ts';
import { reportOf, UNTRUSTED_LABEL } from './report.ts';
import { summarize } from './summary.ts';

const reportFor = async (parts) =>
  reportOf(summarize(await createAuditor(validatorOnThisThread)(pageWith(parts)), []));

test('secrets are masked wherever a finding would show them, even across the edge of a quote', async () => {
  const [password, token] = ['correct-horse', `ghp_${'a1'.repeat(40)}`];
  const input = JSON.stringify({ password });
  const report = await reportFor({
    frames: [frameWith({ url: 'https://shop.test/?session=private' })],
    entries: [
      callWith({ input, outcome: { status: 'failed' }, thrown: { message: `Wrong: ${password}` } }),
      callWith({ untrusted: true, outcome: returned(`${'x'.repeat(1400)} ${token} ${'y'.repeat(300)}`) }),
    ],
  });
  expect(report).toMatchObject({
    version: 1,
    url: 'https://shop.test/',
    findings: [{ rule: 'result-budget', untrusted: true }, { detail: 'Wrong: [masked]' }],
  });
  for (const text of [JSON.stringify(report), reportAsMarkdown(report)])
    expect(text).not.toMatch(/horse|a1a1|private/);
  expect(reportAsMarkdown(report)).toContain(UNTRUSTED_LABEL);
});

test('a changed definition is still compared once a secret in it is masked', async () => {
  const [before, after] = ['A', 'Get "https://a.test/?token=abcdef12" as true'].map((description) =>
    JSON.stringify({ description, annotations: { debugging: true } }),
  );
  const changed = [{ name: 'get_hours', before, after }];
  const entries = [{ type: 'tools', frame: TOP, added: [], removed: [], changed }];
  const audit = await createAuditor(validatorOnThisThread)(pageWith({ entries }));
  const [{ diff }] = reportOf(summarize(audit, []), maskFor([], ['true'])).findings;
  expect(diff).toContain('?token=[masked]\\" as [masked]');
});

test("a page's text never changes the shape of the Markdown, or leaves its code", async () => {
  const markup = fc.constantFrom(
    '`',
    '```',
    '~~~',
    '\n',
    '\r',
    '\n\n# ',
    '![a](https://a.test)',
    '<img>',
    '*',
    '|',
    '    ',
    '\u202e',
    '\\',
  );
  const outline = (node) =>
    node.type === 'text' ? node.value : [node.type, ...(node.children ?? []).map(outline)];
  const outlineFor = async (text) => {
    const tool = toolWith({
      name: `! ${text}`.slice(0, 30),
      tooLarge: `a${text}`,
      inputSchema: { properties: { [text.slice(0, 30)]: {} } },
    });
    const entries = [callWith({ tool, outcome: { status: 'failed' }, thrown: { message: `a${text}` } })];
    const report = await reportFor({ tools: [tool], entries });
    const findings = report.findings.filter(
      ({ rule }) => !['hidden-characters', 'provider-refuses'].includes(rule),
    );
    const markdown = reportAsMarkdown({ ...report, findings, counts: { error: 1, warning: 0, info: 0 } });
    expect(markdown).not.toContain('\u202e');
    return outline(fromMarkdown(markdown));
  };
  const plain = await outlineFor('plain');
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: markup, minLength: 1, maxLength: 8 }), async (text) => {
      expect(await outlineFor(text)).toEqual(plain);
    }),
    { seed: 5, numRuns: 40 },
  );
});

test('an excerpt is short, is in the text, and splits no character', () => {
  const part = fc.string({ unit: fc.constantFrom('a', '🌱'), maxLength: 250, size: 'max' });
  fc.assert(
    fc.property(part, part, part, (head, middle, tail) => {
      const text = head + middle + tail;
      const { before, marked, after } = excerptOf({
        text,
        start: head.length,
        end: head.length + middle.length,
      });
      const whole = before + marked + after;
      expect(middle.startsWith(marked) && whole.isWellFormed() && whole.length < 330).toBe(true);
      expect(text).toContain(whole.replaceAll('…', ''));
    }),
    { seed: 5 },
  );
});
