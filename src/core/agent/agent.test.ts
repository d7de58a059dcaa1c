import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { returned } from '../model/call.ts';
import { createNamer } from './offer.ts';
import { fence, replyTo } from './replies.ts';
import { createRequestLog, wholeBody } from './request-log.ts';
import { createScreening } from './screening.ts';
import { connectionFrom, findSetupError, formFor, isUnencrypted, NO_SETUP, readSetup } from './setup.ts';
import { exportTrace, promptIn } from './transcript.ts';
import { describeWait } from './wait.ts';

const QUICK = { seed: 7, numRuns: 200 };
const pieces = (...units: string[]) =>
  fc.string({ unit: fc.constantFrom(...units), minLength: 1, maxLength: 4 });

test('every tool gets a name that providers take, that is its alone, and that it keeps', () => {
  const name = pieces('a', '.', '_', '_2', '-', '7', 'é', '__proto__', 'x'.repeat(63));
  const tool = fc.tuple(name, fc.nat(2)).map(([name, frame]) => ({ name, key: `${frame} ${name}` }));
  const steps = fc.array(fc.uniqueArray(tool, { selector: ({ key }) => key }));
  const property = fc.property(steps, (lists) => {
    const nameTools = createNamer();
    const meanings = new Map();
    for (const tools of lists) {
      const offer = nameTools(tools);
      expect([...offer.values()]).toEqual(tools);
      for (const [given, { key }] of offer) {
        expect(given).toMatch(/^(?!__proto__$)[A-Za-z_][\w-]{0,63}$/);
        expect(meanings.get(given) ?? key).toBe(key);
        meanings.set(given, key);
      }
    }
    expect(new Set(meanings.values()).size).toBe(meanings.size);
  });
  fc.assert(property, QUICK);
});

test('a tool whose name is acceptable keeps it', () => {
  const offer = createNamer()(['a.b', 'a_b'].map((name) => ({ name, key: name })));
  expect([...offer.keys()]).toEqual(['a_b_2', 'a_b']);
});

test('no text closes the fence, not even with the tag of an earlier one', () => {
  const earlier = fence('').split('\n').at(-1);
  const property = fc.property(pieces(earlier, '<', '</', ' ', '\n', 'UNTRUSTED-', '>'), (text) => {
    const lines = fence(text).split('\n');
    expect(lines.at(-1)).toBe(lines[0].replace('<', '</'));
    expect(lines.at(-1)).not.toBe(earlier);
    const inside = lines.slice(1, -1).join('\n');
    expect(inside).not.toMatch(/<[\s/]*untrusted/i);
    expect(inside.replaceAll('‹', '<')).toBe(text);
  });
  fc.assert(property, QUICK);
});

test("cutting leaves the fence whole, and another origin's JSON-LD is fenced", () => {
  const frame = { origin: 'https://shop.test' };
  const long = replyTo({ frame, untrusted: true, outcome: returned('x'.repeat(5000)) });
  expect(long.text).toMatch(/^<(.+)>\nx{1471}… \[cut from 5,000 characters]\n<\/\1>$/);
  const submitted = { frame, untrusted: false, outcome: { status: 'navigated', target: 'self' } };
  const jsonLd = [' {"a":1} ', '{"b":2}'];
  expect(replyTo(submitted, { address: 'https://shop.test/a', jsonLd }).text).toBe('[{"a":1},{"b":2}]');
  expect(replyTo(submitted, { address: 'https://other.test/a', jsonLd }).text).toMatch(/^<untrusted-/);
});

test('however a provider repeats itself, no call passes twice and no id is used twice', () => {
  const call = fc.record({
    id: fc.constantFrom('a', 'a_2', 'b'),
    name: fc.constantFrom('x', 'y'),
    input: fc.record({ n: fc.nat(1) }),
  });
  const property = fc.property(fc.array(fc.array(call)), (responses) => {
    const { screen, noteEffect } = createScreening();
    const [ids, passed] = [[], []];
    for (const response of responses) {
      const screened = screen(response);
      screened.filter(({ objection }) => !objection).forEach(noteEffect);
      const through = response.filter((_, index) => !screened[index].objection);
      expect(new Set(through.map(({ name, input }) => name + input.n)).size).toBe(through.length);
      ids.push(...screened.map(({ id }) => id));
      passed.push(...through.map((each) => JSON.stringify(each)));
    }
    expect(new Set(ids).size).toBe(ids.length);
    expect(new Set(passed).size).toBe(passed.length);
    expect(screen([{ id: 'new', name: 'x', input: { n: 0 } }])[0].objection).toBeUndefined();
  });
  fc.assert(property, QUICK);
});

test('a saved key follows only its own address, and a bad setting is named', () => {
  const saved = { provider: 'openai', address: 'https://a.test/v1', model: 'm', key: 'k', keepsKey: false };
  const setup = { ...NO_SETUP, connections: [saved] };
  const at = (address) => connectionFrom(setup, { ...formFor(setup, 'openai'), address });
  expect(at(' https://A.test/v1/')).toEqual(saved);
  for (const other of ['http://a.test/v1', 'https://a.test:8/v1', 'https://a.test/v2', 'https://b.test/v1']) {
    expect(findSetupError(at(other), 10)?.field).toBe('key');
  }
  for (const bad of ['', 'a.test', 'file:///v1', 'https://me@a.test', 'https://a.test/?key=1']) {
    expect(findSetupError(at(bad), 10)?.field).toBe('address');
  }
  expect([0, 1, 1.5, 100, 101].map((limit) => !findSetupError(saved, limit))).toEqual([
    false,
    true,
    false,
    true,
    false,
  ]);
  expect(['http://localhost:1', 'http://127.0.0.1.test'].map(at).map(isUnencrypted)).toEqual([false, true]);
  expect(readSetup({ ...setup, version: 2 })).toBeUndefined();
});

test('a trace masks the key, and a password wherever it is echoed', () => {
  const entries = [
    { type: 'prompt', text: 'Sign in with hunter22, my key is sesame' },
    { type: 'call', name: 'sign_in', input: { password: 'hunter22' } },
    {
      type: 'step',
      text: 'Used hunter22',
      request: { url: '', body: { content: 'hunter22' } },
      usage: { input: 3 },
    },
  ];
  const trace = exportTrace(entries, ['sesame', '']);
  expect(trace).not.toMatch(/hunter22|sesame/);
  expect(JSON.parse(trace).entries[2]).toMatchObject({ text: 'Used [masked]', usage: { input: 3 } });
});

test("a declined call's password stays out of the trace and the saved prompt", () => {
  const tool = { name: 'sign_in', frame: {}, passwordFields: ['pw'] };
  const entries = [
    { type: 'prompt', text: 'Sign in with hunter22' },
    { type: 'call', name: 'sign_in', input: { pw: 'hunter22' }, tool },
  ];
  expect(exportTrace(entries, [])).not.toContain('hunter22');
  expect(promptIn(entries, [])).toBe('Sign in with [masked]');
});

test.each([false, true])('a token that the budget cut in two is masked (untrusted: %s)', (untrusted) => {
  const outcome = returned(JSON.stringify({ notes: 'n'.repeat(1400), token: 'sesame'.repeat(30) }));
  const call = { input: '{}', outcome, untrusted };
  const reply = replyTo(call);
  expect(reply.text).toContain('sesame');
  expect(exportTrace([{ type: 'call', name: 'me', input: {}, call, reply }], [])).not.toContain('sesame');
});

test('whatever changes between requests, each is given back as it was sent', () => {
  const body = fc
    .tuple(
      fc.constantFrom('messages', 'contents'),
      fc.array(fc.constantFrom({ a: 1 }, [2]), { maxLength: 5 }),
      fc.nat(1),
    )
    .map(([field, messages, tools]) => JSON.stringify({ [field]: messages, tools: [tools] }));
  const property = fc.property(fc.array(body), (bodies) => {
    const log = createRequestLog();
    const requests = bodies.map((each) => log('', each));
    expect(requests.map((request) => JSON.stringify(wholeBody(request)))).toEqual(bodies);
  });
  fc.assert(property, QUICK);
});

test('a wait shows its time, and is called silent only 30 seconds after the last piece', () => {
  const local = { provider: 'compatible', address: 'http://localhost:11434/v1' };
  const wait = { askedAt: 0, heardAt: 60_000 };
  expect(describeWait(wait, 89_999, local)).toEqual({ elapsed: '1 min 29 s' });
  expect(describeWait(wait, 90_000, local).silence).toEqual({
    title: 'localhost:11434 has been silent for over 30 seconds.',
    advice: expect.stringContaining('local model'),
  });
});
