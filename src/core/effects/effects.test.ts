import { expect, test } from 'vitest';
import { returned } from '../model/call.ts';
import { maskText } from '../secrets/secrets.ts';
import { consoleText } from './console-text.ts';
import { gatherEffects } from './effects.ts';
import { exportEffects } from './export-effects.ts';

const call = (id, time) => ({
  type: 'call',
  id,
  time,
  duration: 20,
  outcome: returned('ok'),
  frame: { frameId: 0 },
});
const request = (time) => ({
  type: 'request',
  id: `${time}`,
  time,
  method: 'GET',
  address: 'https://shop.test/',
});
const tools = (time, added, removed) => ({ type: 'tools', time, added, removed, changed: [] });
const sources = (parts) => ({ entries: [], activity: [], activitySince: 0, reports: new Map(), ...parts });

test('effects run from the start of a call until it has settled, or the next begins', () => {
  const [first, second] = [call('a', 1000), call('b', 1200)];
  const all = sources({
    entries: [first, second],
    activity: [900, 1010, 1150, 1210, 1700, 1800].map(request),
  });
  const starts = (one) => gatherEffects(one, all).requests.map(({ start }) => start);
  expect(starts(first)).toEqual([10, 150]);
  expect(starts(second)).toEqual([10, 500]);
});

test('a page that was busy past the settling time keeps the requests and tools of its late render', () => {
  const reports = new Map([['a', { routes: [], settledAt: 2500 }]]);
  const entries = [tools(2600, ['late'], []), tools(3100, ['unrelated'], [])];
  const effects = gatherEffects(
    call('a', 1000),
    sources({ reports, entries, activity: [2400, 2600].map(request) }),
  );
  expect([effects.tools.added, effects.requests.map(({ start }) => start)]).toEqual([['late'], [1400]]);
});

test('a tool that is registered again, or comes and goes, is no effect', () => {
  const entries = [
    tools(1001, ['brief', 'new'], ['again', 'old']),
    { ...tools(1002, ['again', 'same'], ['brief']), renewed: ['same'] },
  ];
  expect(gatherEffects(call('a', 1000), sources({ entries })).tools).toEqual({
    added: ['new'],
    changed: [],
    removed: ['old'],
  });
});

test('what was not watched is not exported as empty', () => {
  const effects = gatherEffects(call('a', 1000), sources({ activitySince: 2000 }));
  expect(Object.keys(JSON.parse(JSON.stringify(exportEffects(effects, maskText))))).toEqual([
    'navigations',
    'tools',
  ]);
});

test('an export masks by label, by shape and by echo, inside lists too', () => {
  const change = (label, after) => ({ kind: 'text', place: [label], before: '', after, target: 1 });
  const details = [change('Card number', '4242424242424242'), change('Note', 'Hello, battery staple')];
  const report = {
    changes: [{ kind: 'list', place: [], details }, change('Name', 'Fern')],
    messages: [{ level: 'error', text: 'Refused /login?password=hunter22', count: 1 }],
    routes: [],
  };
  const effects = gatherEffects(call('a', 1000), sources({ reports: new Map([['a', report]]) }));
  const text = JSON.stringify(exportEffects(effects, (one) => maskText(one, ['battery staple'])));
  expect(text).not.toMatch(/4242|staple|hunter|target/);
  expect(text).toContain('Fern');
});

test('console arguments read as in a console, and no getter or toJSON runs', () => {
  const fail = () => expect.unreachable();
  const object = Object.defineProperty({ ids: [1, [2]], toJSON: fail }, 'lazy', {
    get: fail,
    enumerable: true,
  });
  expect(consoleText(['%cBad %s: 100%%', 'color: red', 'key', new TypeError('No'), object])).toBe(
    'Bad key: 100% TypeError: No {"ids": [1, […]], "toJSON": ƒ, "lazy": (…)}',
  );
});
