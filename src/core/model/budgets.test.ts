import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { countCodePoints } from '../text/code-points.ts';
import { findOverruns, splitAtBudget } from './budgets.ts';

const anyText = fc.string({
  unit: fc.constantFrom('a', 'é', '🌱', '\ud800', '\udc00'),
  maxLength: 60,
  size: 'max',
});

test('a text is counted and split as the language iterates it, by code point', () => {
  const property = fc.property(anyText, (text) => {
    const points = [...text];
    expect(countCodePoints(text)).toBe(points.length);
    expect(splitAtBudget('toolName', text)).toEqual([
      points.slice(0, 30).join(''),
      points.slice(30).join(''),
    ]);
  });
  fc.assert(property, { seed: 1 });
});

test('the limit itself is within budget', () => {
  const inputSchema = { properties: { ['p'.repeat(30)]: { description: '🌱'.repeat(150) } } };
  expect(findOverruns({ name: 'n'.repeat(30), description: '🌱'.repeat(500), inputSchema })).toEqual([]);
});

test('parameters count at any depth, but data that looks like a schema does not', () => {
  const long = { description: 'd'.repeat(151) };
  const inputSchema = {
    ...long,
    properties: {
      description: { items: { anyOf: [long] }, default: long, enum: [{ properties: { x: long } }] },
    },
    $defs: { ['a'.repeat(40)]: { properties: { ['p'.repeat(31)]: true } } },
  };
  expect(findOverruns({ name: 'n', description: 'd', inputSchema })).toMatchObject([
    {
      budget: 'parameterDescription',
      length: 151,
      path: ['properties', 'description', 'items', 'anyOf', 0, 'description'],
    },
    { budget: 'parameterName', length: 31 },
  ]);
});
