import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { returned } from '../model/call.ts';
import { callWith, TOP, toolWith } from '../model/test-data/builders.ts';
import { isSiteAddress, resolveAddress } from './address.ts';
import { checksForChanges } from './effect-checks.ts';
import { writeEvals } from './evals-export.ts';
import { parseSuiteFile } from './file.ts';
import { fillText } from './fill.ts';
import { findMismatches } from './match.ts';
import { writeSuiteFile } from './own-format.ts';
import { showsText } from './page-check.ts';
import { protectAddresses, protectSuites } from './protect.ts';
import { recordSteps } from './record.ts';
import { runSteps } from './run-steps.ts';
import { QUICK } from './test-data/arbitraries.ts';

const site = TOP.origin;
const parse = (suite) =>
  parseSuiteFile(
    JSON.stringify({ format: 'webmcp-inspector/suites', version: 2, suites: [{ name: 'A', ...suite }] }),
  );
const call = (name, time, rest = {}) =>
  callWith({
    id: name,
    tool: toolWith({ name }),
    input: '{}',
    outcome: returned('ok'),
    time,
    duration: 10,
    ...rest,
  });
const place = (address, time, departure, documentId = TOP.documentId) => ({
  url: site + address,
  time,
  documentId,
  departure,
});
const record = (calls, options = {}, earlier = []) =>
  recordSteps(calls, earlier, {
    site,
    strictness: 'shape',
    linksResults: true,
    includeSecrets: false,
    ...options,
  });
const outline = ({ steps }) => steps.map(({ tool, goto }) => tool ?? goto);

test('an address that is accepted is on the site', () => {
  const part = fc.constantFrom(
    '/',
    '\\',
    '\t',
    '\n',
    ' ',
    '.',
    '..',
    '@',
    ':',
    '?',
    '#',
    'other.test',
    '%2f',
  );
  fc.assert(
    fc.property(fc.array(part, { maxLength: 6 }), (parts) => {
      const address = `/${parts.join('')}`;
      if (isSiteAddress(address)) expect(new URL(address, site).origin).toBe(site);
    }),
    { ...QUICK, numRuns: 1000 },
  );
  expect(resolveAddress('/notes.txt', 'file://')).toBeUndefined();
});

test.each([
  [{ url: 'https://other.test/', steps: [] }, "suites[0].url: An address is on the suite's own site"],
  [{ steps: [{ goto: '/\\other.test' }] }, 'steps[0].goto: An address'],
  [{ steps: [{ goto: 'javascript:void 0' }] }, 'steps[0].goto: An address'],
  [{ steps: [{ goto: '/', tool: 'a' }] }, 'steps[0].tool: This key is not part'],
  [{ steps: [{ tool: 'a', page: {} }] }, 'needs "shows" or "hides"'],
  [{ steps: [{ tool: 'a', page: { hides: ['a', ' '] } }] }, 'hides[1]: This cannot be empty'],
])('%j is refused', (suite, message) => {
  expect(parse(suite).message).toContain(message);
});

test('addresses and page checks come back from a file, and are left out of an evals file', () => {
  const steps = [
    { goto: '/a', clientSide: true, page: { shows: ['x', 'y'] } },
    { tool: 'a', page: { hides: 'z' } },
  ];
  const file = parse({ url: '/?q=1#top', steps });
  expect(parseSuiteFile(writeSuiteFile(file)).suites).toMatchObject([{ url: '/?q=1#top', steps }]);
  const { text, notes } = writeEvals(file.suites);
  expect(JSON.parse(text)[0].expectedCall).toHaveLength(1);
  expect(notes.join()).toContain('no goto steps');
});

test.each([
  ['during the call', { time: 105, inputTime: 0 }, []],
  ['by the tool, late', { time: 900, inputTime: 50 }, []],
  ['by a click just after the call', { time: 130, inputTime: 125 }, ['/next']],
  ['in the address bar', undefined, ['/next']],
  ['long after the call', { time: 8000, inputTime: 0 }, ['/next']],
])('a route change %s', (_, departure, gotos) => {
  const calls = [call('a', 100), call('b', 9000)];
  const places = [place('/?q=1#top', 0), place('/next', departure?.time ?? 500, departure)];
  const recording = record(calls, { history: { places, calls } });
  expect([recording.url, ...outline(recording)]).toEqual(['/?q=1#top', 'a', ...gotos, 'b']);
});

test('a route change by a call that is not saved is a goto, also when calls are saved one by one', () => {
  const calls = [call('a', 100), call('open', 200), call('b', 300)];
  const history = { calls, places: [place('/', 0), place('/next', 205, { time: 205, inputTime: 0 })] };
  const first = record([calls[0]], { history });
  for (const earlierCalls of [new Map([['a', calls[0]]]), undefined])
    expect(outline(record([calls[2]], { history, earlierCalls, url: first.url }, first.steps))).toEqual([
      '/next',
      'b',
    ]);
});

test('a secret in an address becomes a placeholder that gives the address back', () => {
  const url = '/reset?token=a%2Fb9f8e7d6c5&tab=2#access_token=zz81kq0pw7';
  const suites = [{ name: 'A', url, steps: [{ id: 'goto', goto: url }] }];
  const {
    suites: [safe],
    secrets,
  } = protectAddresses(suites, {});
  expect(safe.url).toBe('/reset?token={$secret:TOKEN}&tab=2#access_token={$secret:ACCESS_TOKEN}');
  expect(fillText(safe.steps[0].goto, secrets)).toBe(url);
  for (const exported of [suites, [safe]]) expect(protectSuites(exported).suites).toMatchObject([safe]);
});

async function failuresOf(steps, driver, secrets = {}) {
  const messages = [];
  const onStep = ({ failures }) => messages.push(...failures.map(({ message }) => message));
  const { signal } = new AbortController();
  await runSteps(
    { steps, keepGoing: true },
    { site, goTo: async () => site, ...driver },
    { signal, secrets, onStep },
  );
  return messages;
}

test('a goto that ends off the site ends the run, and a secret cannot take it there', async () => {
  expect(
    await failuresOf([{ goto: '/a' }, { goto: '/b' }], { goTo: async () => 'https://other.test' }),
  ).toEqual(['/a led off the site, to https://other.test.']);
  expect(await failuresOf([{ goto: '/{$secret:A}' }], {}, { A: '/other.test' })).toEqual([
    expect.stringContaining('is not an address on'),
  ]);
});

test('page checks wait for the page, and never pass on one that cannot be read', async () => {
  const texts = ['Saving', 'Saved\n  today'];
  const page = { shows: 'Saved today', hides: 'Saving' };
  expect(
    await failuresOf([{ goto: '/', page }], { readFrames: () => [Promise.resolve(texts.shift())] }),
  ).toEqual([]);
  const unreadable = { readFrames: () => [Promise.reject(new Error('Gone'))] };
  expect(await failuresOf([{ goto: '/', waitMs: 1, page: { hides: 'Saving' } }], unreadable)).toEqual([
    'The page could not be read, so it was not checked.',
  ]);
});

test.each([
  ['at 180', false],
  ['at 18.5', false],
  ['at 1,18', false],
  ['at 180 or 18.', true],
])('18 in %j: %j', (text, isShown) => expect(showsText(text, '18')).toBe(isShown));

test('only changes that tell the page after a call from the page before are offered', () => {
  const change = (kind, place, before, after) => ({ kind, place, before, after });
  const details = [
    change('text', [], 'Tea', ''),
    change('text', [], '', 'Tea'),
    change('text', ['Cart'], 'Milk', ''),
  ];
  expect(checksForChanges([change('control', ['Cups'], '1', '2'), { kind: 'list', details }])).toEqual([
    { kind: 'shows', text: 'Cups 2' },
    { kind: 'hides', text: 'Cups 1' },
    { kind: 'hides', text: 'Milk' },
  ]);
});

test('a list that had items when recorded must have some', () => {
  const outcome = returned('[{"tags":[]},{"tags":["a"]}]');
  const [{ result }] = record([call('a', 0, { outcome })]).steps;
  expect(findMismatches(result, [])).toMatchObject([{ rule: '$minItems' }]);
  expect(findMismatches(result, [{ tags: [] }])).toEqual([]);
});

test('$after keeps no part of a secret', () => {
  const calls = [
    call('a', 0, { outcome: returned('Signed in with open sesame PO-1042') }),
    call('b', 50, { input: '{"ref":"PO-1042"}' }),
  ];
  expect(JSON.stringify(record(calls).steps)).toContain('sesame');
  expect(JSON.stringify(record(calls, { known: ['open sesame'] }).steps)).not.toContain('sesame');
  const steps = [{ input: { ref: { $from: 'a', $after: 'open sesame ' } } }];
  expect(JSON.stringify(protectSuites([{ steps }], { known: ['open sesame'] }).suites)).not.toContain(
    'sesame',
  );
});
