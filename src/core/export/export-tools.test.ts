import { expect, test } from 'vitest';
import { TOP, toolWith } from '../model/test-data/builders.ts';
import { findDrift, takeSnapshot } from '../suites/drift.ts';
import { writeEvalsTools } from '../suites/evals-export.ts';
import { exportTool, exportTools } from './export-tools.ts';

test('a token in a definition is neither exported nor saved, and masking it is no drift', () => {
  const properties = { password: { type: 'string' }, auth: { const: `sk-${'a1'.repeat(12)}` } };
  const tool = toolWith({ inputSchema: { properties } });
  const snapshot = takeSnapshot([tool], TOP.origin);
  for (const text of [
    exportTool(tool),
    exportTools([tool]),
    writeEvalsTools([tool]).text,
    JSON.stringify(snapshot),
  ]) {
    expect(text).not.toContain('a1a1');
    expect(text).toContain('"string"');
  }
  expect(findDrift(snapshot, [tool], TOP.origin)).toEqual([]);
  expect(findDrift([tool], [tool], TOP.origin)).toEqual([]);
});
