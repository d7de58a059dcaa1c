import { expect, test } from 'vitest';
import { pageWith, toolWith, validatorOnThisThread } from '../model/test-data/builders.ts';
import { createAuditor } from './auditor.ts';
import { keyFactsOf, rowsOf } from './rows.ts';
import { object } from './test-data/pages.ts';

const tool = toolWith({
  name: 'a'.repeat(38),
  inputSchema: object(
    { sku: { type: 'string' }, size: { type: 'string' }, crates: { type: 'array', description: 'Crates.' } },
    { required: ['skuu'] },
  ),
});
const { findings } = await createAuditor(validatorOnThisThread)(pageWith({ tools: [tool] }));

test.each(['tool', 'rule'] as const)(
  'by %s, a rule has one row for a tool, with its keys and figures',
  (by) => {
    const rows = rowsOf(findings, by).filter(({ isGroup }) => !isGroup);
    expect(rows.map((row) => row.findings.map(keyFactsOf))).toEqual([
      ['38 / 30'],
      ['crates OpenAI, Gemini'],
      ['skuu'],
      ['sku', 'size'],
    ]);
  },
);
