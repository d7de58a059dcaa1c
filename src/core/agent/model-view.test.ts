import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findOverruns } from '../model/budgets.ts';
import { cutForModel, toolForModel } from './model-view.ts';

const QUICK = { seed: 7, numRuns: 100 };
const characters = fc.constantFrom('a', ' ', '語', '😀', 'e\u0301', '🇸🇪', '👩‍👩‍👧');

test('a text fits its budget, keeps whole characters, and says when it was cut', () => {
  const property = fc.property(fc.array(characters, { maxLength: 200, size: 'max' }), (parts) => {
    const text = parts.join('');
    const { length } = [...text];
    const cut = cutForModel('parameterDescription', text);
    if (length <= 150) return void expect(cut).toBe(text);
    const [kept, note] = cut.split('…');
    expect([...cut].length).toBeLessThanOrEqual(150);
    expect([...cut].length).toBeGreaterThan(145);
    expect(note).toBe(` [cut from ${length} characters]`);
    expect(parts.map((_, count) => parts.slice(0, count).join(''))).toContain(kept);
  });
  fc.assert(property, QUICK);
});

test('the limit itself is allowed, and a clipped result gives its full length', () => {
  expect(cutForModel('result', '😀'.repeat(1500))).toBe('😀'.repeat(1500));
  expect(cutForModel('result', 'x'.repeat(2000), 9_000_000)).toMatch(/x… \[cut from 9,000,000 characters]$/);
});

test('descriptions are cut at any depth, and names and data are left alone', () => {
  const [name, long] = ['n'.repeat(40), 'd'.repeat(600)];
  const inputSchema = {
    properties: { [name]: { items: { anyOf: [{ description: long }] }, default: { description: long } } },
    $defs: { shared: { description: long } },
  };
  const before = structuredClone(inputSchema);
  const seen = toolForModel({ name, description: long, inputSchema });
  expect(findOverruns(seen).map(({ budget }) => budget)).toEqual(['toolName', 'parameterName']);
  expect(seen).toMatchObject({
    name,
    inputSchema: { properties: { [name]: { default: { description: long } } } },
  });
  expect(inputSchema).toEqual(before);
});
