import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeEvals } from './evals-export.ts';
import { parseSuiteFile } from './file.ts';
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
      const code = writePlaywrightTest(written, address, { runtime: '', pageScript: '' });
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
  [fileWith({ tool: 'a' }, { version: 2, later: true }), 'Line 3, at version: A newer WebMCP Inspector'],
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
  expect(JSON.parse(text)).toEqual([{ name: 'A fern', messages, expectedCall: [calls[0], loosened] }]);
  expect(notes).toHaveLength(2);
});

test('an evals case with far too many calls is refused', () => {
  const expectedCall = Array(50_000).fill({ functionName: 'find' });
  expect(parseSuiteFile(JSON.stringify([{ messages: [], expectedCall }])).message).toContain(
    'this makes 50,000',
  );
});
