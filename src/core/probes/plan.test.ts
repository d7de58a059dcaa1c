import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ajvChecker } from '../../../e2e/corpus/independent-validator.ts';
import { anySchema, SEEDED, taking } from '../form/test-data/arbitraries.ts';
import { planProbes } from './plan.ts';
import { MAX_PROBES } from './probe.ts';

const rowsOf = (schema) =>
  planProbes(schema).probes.map(({ label, input, isValid }) => [label, input.v, isValid]);

test('each probe is valid or invalid as labelled, by Ajv, and a plan is the same each time', () => {
  const labels = new Set();
  fc.assert(
    fc.property(anySchema, fc.boolean(), (property, isRequired) => {
      const schema = taking(property, isRequired);
      const text = JSON.stringify(schema);
      // Ajv skips a property of this name.
      fc.pre(!text.includes('__proto__'));
      const { probes } = planProbes(schema);
      const objectionTo = ajvChecker(schema);
      for (const probe of probes) {
        labels.add(probe.label.split(':')[0]);
        expect({ ...probe, isValid: objectionTo(probe.input) === undefined }).toEqual(probe);
      }
      expect(new Set(probes.map(({ input }) => JSON.stringify(input))).size).toBe(probes.length);
      expect(planProbes(JSON.parse(text)).probes).toEqual(probes);
    }),
    { ...SEEDED, numRuns: 150 },
  );
  expect(labels.size).toBeGreaterThan(12);
});

test('a number gets each bound and one past it', () => {
  expect(rowsOf(taking({ type: 'integer', minimum: 0, exclusiveMaximum: 10, examples: [4] }, true))).toEqual([
    ['Valid sample', 4, true],
    ['Left out', undefined, false],
    ['Wrong type', 'text', false],
    ['Not a whole number', 4.5, false],
    ['At the minimum', 0, true],
    ['Below the minimum', -1, false],
    ['Just inside the maximum', 9, true],
    ['At the excluded maximum', 10, false],
  ]);
});

test('a text keeps its pattern at its bounds', () => {
  const id = { type: 'string', pattern: '^T-\\d+$', minLength: 3, maxLength: 6, examples: ['T-12'] };
  expect(rowsOf(taking(id)).slice(1)).toEqual([
    ['Wrong type', 42, false],
    ['Shortest: 3 characters', 'T-1', true],
    ['Too short: 2 characters', 'T-', false],
    ['Longest: 6 characters', 'T-1222', true],
    ['Too long: 7 characters', 'T-12222', false],
    ['Empty text', '', false],
  ]);
});

test('parameters inside lists are probed, under any name', () => {
  const items = JSON.parse(
    '{"type":"object","properties":{"__proto__":{"enum":["a"]}},"required":["__proto__"]}',
  );
  const { probes } = planProbes(taking({ type: 'array', items, maxItems: 1 }));
  expect(
    probes.slice(2).map(({ parameter, label, input }) => `${parameter} ${label} ${JSON.stringify(input.v)}`),
  ).toEqual([
    'v Too long: 2 items [{"__proto__":"a"},{"__proto__":"a"}]',
    'v[0] Wrong type [42]',
    'v[0].__proto__ Left out [{}]',
    'v[0].__proto__ Wrong type [{"__proto__":42}]',
    'v[0].__proto__ Unknown choice [{"__proto__":"unknown-choice"}]',
  ]);
});

test('a value that validators disagree on is not sent', () => {
  const $schema = 'http://json-schema.org/draft-07/schema#';
  const rows = rowsOf({
    $schema,
    $defs: { text: { type: 'string' } },
    ...taking({ $ref: '#/$defs/text', pattern: '@' }),
  });
  expect(rows.map(([label]) => label)).toEqual(['Valid sample', 'Wrong type']);
});

test('a large schema is capped, and still gets each kind of probe', () => {
  const texts = Array.from({ length: 100 }, (_, index) => [`text${index}`, { type: 'string' }]);
  const properties = { ...Object.fromEntries(texts), size: { enum: ['S'] } };
  const { probes, isCapped } = planProbes({ properties, required: Object.keys(properties) });
  expect([probes.length, isCapped]).toEqual([MAX_PROBES, true]);
  expect(new Set(probes.map(({ label }) => label)).size).toBe(6);
});

test('a schema without a valid input gets a reason, not probes', () => {
  expect(() => planProbes(taking({ type: 'integer', minimum: 2, maximum: 1 }, true))).toThrow(
    'no valid input',
  );
  expect(() => planProbes(taking({ $ref: '#/nowhere' }))).toThrow('malformed');
});
