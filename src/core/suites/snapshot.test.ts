import { expect, test } from 'vitest';
import { callWith, TOP, toolWith } from '../model/test-data/builders.ts';
import { findDrift, takeSnapshot } from './drift.ts';
import { extendSnapshot, planSnapshotUpdate, toolsMetBy } from './snapshot.ts';

const site = TOP.origin;
const tools = (...names) => names.map((name) => toolWith({ name }));
const names = (list) => list.map(({ name }) => name);
const snapshot = takeSnapshot(tools('open', 'old', 'pay'), site);
const failed = (kind, rest) => [{ tool: 'old', origin: site, failures: [{ kind }], ...rest }];

test.each([
  ['ends', [], ['gone', 'gone']],
  ['is only over budget', failed('budget'), ['gone', 'gone']],
  ['stops early', failed('mismatch'), ['not-compared', 'not-compared']],
  ['waits in vain for one of them', failed('not-run', { toolMissing: true }), ['gone', 'not-compared']],
])('the tools unseen by a run that %s', (_, steps, absences) => {
  expect(findDrift(snapshot, tools('open'), site, steps).map(({ absence }) => absence)).toEqual(absences);
});

test('an update drops what is gone, and offers to keep what was not compared', () => {
  const onPage = tools('open');
  const drift = findDrift(snapshot, onPage, site, failed('not-run', { toolMissing: true }));
  expect(
    planSnapshotUpdate(snapshot, onPage, { seen: onPage, finalTools: onPage, drift }, site),
  ).toMatchObject({
    tools: [{ name: 'open' }],
    uncertain: [{ tool: { name: 'pay' }, keep: true }],
  });
});

test('what a run saw is trusted only while its page is still there', () => {
  const seen = tools('pay', 'open', 'old');
  const run = { seen, finalTools: seen.slice(1), drift: [] };
  expect(names(planSnapshotUpdate(snapshot, run.finalTools, run, site).tools)).toEqual([
    'pay',
    'open',
    'old',
  ]);
  expect(planSnapshotUpdate(snapshot, tools('open'), run, site).uncertain).toMatchObject([
    { tool: { name: 'pay' }, keep: true },
    { tool: { name: 'old' }, keep: false },
  ]);
});

test('saving calls snapshots no tool of a later screen, and accepts no drift', () => {
  const call = callWith({ tool: toolWith({ name: 'open', description: 'New words' }) });
  const entries = [
    call,
    { type: 'tools', time: 1020, added: ['pay'] },
    { type: 'tools', time: 9000, added: ['admin'] },
  ];
  const met = toolsMetBy([call], tools('pay', 'admin'), entries);
  expect(names(met)).toEqual(['pay', 'open']);
  expect(extendSnapshot(snapshot, takeSnapshot(met, site))).toEqual(snapshot);
});
