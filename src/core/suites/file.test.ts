import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addSuites, applyEdit } from './edits.ts';
import { writeEvals } from './evals-export.ts';
import { describeOversize, parseSuiteFile } from './file.ts';
import { SUITE_LIMITS } from './limits.ts';
import { escapeData } from './operators.ts';
import { writeSuiteFile } from './own-format.ts';
import { writePlaywrightTest } from './playwright-export.ts';
import { data, QUICK } from './test-data/arbitraries.ts';

const fileWith = (step, rest = {}) =>
  JSON.stringify(
    { format: 'webmcp-inspector/suites', version: 1, suites: [{ name: 'S', steps: [step] }], ...rest },
    null,
    2,
  );

const suites = fc.tuple(data, data).map(([input, result]) => [
  {
    name: 'S',
    steps: [{ id: 'a', tool: 'a', input: escapeData(input), expect: 'success', result: escapeData(result) }],
  },
]);

test('a written file reads back the same, also with a byte-order mark and CRLF', () => {
  fc.assert(
    fc.property(suites, (written) => {
      const text = writeSuiteFile({ suites: written, mutedRules: ['r'] });
      const parsed = parseSuiteFile(`\uFEFF${text.replaceAll('\n', '\r\n')}`);
      expect(writeSuiteFile(parsed)).toBe(text);
    }),
    QUICK,
  );
});

test('an exported test holds the same data as its suite', () => {
  fc.assert(
    fc.property(suites, fc.string({ unit: 'binary' }), (written, address) => {
      const code = writePlaywrightTest({ suites: written, mutedRules: [] }, address, {
        runtime: '',
        pageScript: '',
      });
      const seen = [];
      new Function('defineTests', code)((...given) => seen.push(...given.slice(0, 2)));
      expect(JSON.stringify(seen)).toBe(JSON.stringify([written, address]));
    }),
    QUICK,
  );
});

test('any JSON gives suites or a message', () => {
  fc.assert(
    fc.property(data, (value) => {
      for (const text of [
        JSON.stringify(value),
        fileWith(value),
        JSON.stringify([{ messages: [], expectedCall: [value] }]),
      ]) {
        expect(parseSuiteFile(text)).toMatchObject({ ok: expect.any(Boolean) });
      }
    }),
    QUICK,
  );
});

test.each([
  ['{\n  "suites": [,]', 'Line 2, column 14: Expected a value.'],
  ['', 'Line 1, column 1'],
  ['{"name": "x"}', 'neither a suites file'],
  [fileWith({ tool: 'a' }, { version: 3, later: true }), 'Line 3, at version: A newer WebMCP Inspector'],
  [fileWith({ tool: 'a' }, { format: 'webmcp-inspector/timeline' }), 'at format: Expected'],
  [fileWith({ tool: 'a', reslt: 1 }), 'Line 10, at suites[0].steps[0].reslt: This key is not part'],
  [fileWith({ input: {} }), 'Line 8, at suites[0].steps[0].tool: This is required'],
  [fileWith([]), 'steps[0]: Expected an object.'],
  [fileWith({ tool: 'a', waitMs: '5' }), 'waitMs: Expected number, not "5".'],
  [fileWith({ tool: 'a', deadlineMs: 0 }), 'from 1 to 600,000'],
  [fileWith({ tool: 'a', origin: 'https://a.example/pay' }), 'with no path'],
  [
    fileWith({ tool: 'a', input: { n: 1 } }).replace(': 1\n', ': 12345678901234567890\n'),
    'cannot be sent exactly',
  ],
  [
    '[{"messages": [], "expectedCall": [{"ordered": [{"functionName": "a", "arguments": {"$eq": 1}}]}]}]',
    'at [0].expectedCall[0].ordered[0].arguments: "$eq"',
  ],
  ['[{"messages": [{"role": "User", "type": "message"}], "expectedCall": null}]', 'at [0].messages[0].role'],
  ['{"tools": [{"description": "x"}]}', 'at tools[0].name'],
])('a bad file gets a message that names the place (%#)', (text, message) => {
  expect(parseSuiteFile(text)).toEqual({ ok: false, message: expect.stringContaining(message) });
});

test('evals keep their history and constraints, and say what became of groups', () => {
  const messages = [
    { role: 'model', type: 'message', content: 'Hello' },
    { role: 'user', type: 'message', content: 'A fern' },
  ];
  const calls = [{ functionName: 'find', arguments: { q: { $contains: 'fern' } } }, { functionName: 'find' }];
  const parsed = parseSuiteFile(JSON.stringify([{ messages, expectedCall: [{ unordered: calls }] }]));
  expect(parsed.notes).toEqual([expect.stringContaining('Unordered')]);
  const [suite] = parsed.suites;
  expect(suite).toMatchObject({
    name: 'A fern',
    steps: [{ id: 'find' }, { id: 'find_2', input: { $any: true } }],
  });

  suite.steps[0].input.q.$value = 'a fern';
  suite.steps[1].input = { key: { $secret: 'KEY' }, filter: { $$gt: 1 } };
  const { text, notes } = writeEvals([suite]);
  const loosened = { functionName: 'find', arguments: { key: { $any: true }, filter: { $type: 'object' } } };
  expect(JSON.parse(text)).toEqual([
    { name: 'A fern', messages, expectedCall: [{ unordered: [calls[0], loosened] }] },
  ]);
  expect(notes).toHaveLength(3);
});

test('an evals case with far too many calls is refused', () => {
  const expectedCall = Array(50_000).fill({ functionName: 'find' });
  expect(parseSuiteFile(JSON.stringify([{ messages: [], expectedCall }])).message).toContain(
    'this makes 50,000',
  );
});

test('a file of version 1 opens whole, and is written as version 2', () => {
  const step = {
    id: 'a',
    tool: 'a',
    origin: 'https://pay.{hostname}',
    frame: '0.1',
    input: { n: { $from: 'b/id' } },
    expect: 'failure',
    result: { $type: 'array' },
    waitMs: 1,
    deadlineMs: 2,
    skip: true,
    mockOutput: 3,
  };
  const snapshot = [{ name: 'a', description: 'A', inputSchema: {}, annotations: { readOnlyHint: true } }];
  const suite = {
    name: 'S',
    prompt: 'P',
    history: [{}],
    reload: true,
    keepGoing: true,
    steps: [step],
    snapshot,
  };
  const file = { format: 'webmcp-inspector/suites', version: 1, suites: [suite], mutedRules: ['r'] };
  expect(JSON.parse(writeSuiteFile(parseSuiteFile(JSON.stringify(file))))).toEqual({ ...file, version: 2 });
});

test('what can be stored can be imported, however much indenting would add', () => {
  const input = Array(99)
    .fill()
    .reduce((inner) => [inner], Array(150_000).fill(0));
  const stored = [{ name: 'S', steps: [{ id: 'a', tool: 'a', input, expect: 'success' }] }];
  const text = writeSuiteFile({ suites: stored, mutedRules: [] });
  expect(text.length).toBeLessThan(400_000);
  expect(JSON.stringify(parseSuiteFile(text).suites[0].steps[0].input)).toBe(JSON.stringify(input));

  expect(describeOversize(3 * SUITE_LIMITS.siteSize + 1000)).toBeUndefined();
  const tooLarge = addSuites([{ id: '1', name: 'S', steps: [], prompt: 'x'.repeat(SUITE_LIMITS.siteSize) }]);
  expect(() => applyEdit({ suites: [], mutedRules: [] }, tooLarge)).toThrow('at most 30 million');
}, 30_000);

test('groups and optional calls come back from a suites file as they were imported', () => {
  const { node } = fc.letrec((tie) => ({
    node: fc.oneof(
      { maxDepth: 3 },
      fc.record(
        { functionName: fc.constantFrom('a', 'b'), arguments: fc.constant({}), optional: fc.boolean() },
        { requiredKeys: ['functionName', 'arguments'] },
      ),
      fc
        .tuple(fc.constantFrom('ordered', 'unordered'), fc.array(tie('node'), { minLength: 1, maxLength: 3 }))
        .map(([kind, nodes]) => ({ [kind]: nodes })),
    ),
  }));
  fc.assert(
    fc.property(fc.array(node, { minLength: 1, maxLength: 3 }), (expectedCall) => {
      const imported = parseSuiteFile(JSON.stringify([{ messages: [], expectedCall }]));
      const { suites: stored } = parseSuiteFile(writeSuiteFile(imported));
      for (const step of stored[0].steps) step.skip = undefined;
      expect(JSON.parse(writeEvals(stored).text)[0].expectedCall).toEqual(expectedCall);
    }),
    QUICK,
  );
});

test.each([
  ['json', { n: 1 }, { n: 1 }, undefined],
  ['text', { $contains: 'a' }, { $contains: 'a' }, undefined],
  ['json', { $contains: 'a' }, undefined, 'cannot match JSON as text'],
  ['envelope', { n: 1 }, undefined, 'does not parse the JSON'],
  ['envelope', { $contains: 'a' }, { $contains: 'a' }, 'only the first text block'],
  ['json', { $each: 1 }, { $type: 'array' }, 'items of a list'],
  [undefined, { n: 1 }, { n: 1 }, 'if the tool answers in an MCP envelope'],
  [undefined, { $contains: 'a' }, { $contains: 'a' }, 'if the tool answers with JSON'],
])('for a result in %s, %j is exported to webmcp-evals as %j', (resultFormat, result, exported, note) => {
  const steps = [{ id: 'find', tool: 'find', input: {}, expect: 'success', result, resultFormat }];
  const { text, notes } = writeEvals([{ name: 'S', prompt: 'P', steps }]);
  expect(JSON.parse(text)[0].expectedCall[0].result).toEqual(exported);
  expect(notes).toEqual(note ? [expect.stringMatching(`${note}.*Applies to: find`)] : []);
});
