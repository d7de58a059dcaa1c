import { expect, test } from 'vitest';
import { createTimeline } from './timeline.ts';

test.each([
  ['saw it all', 0],
  ['came late', 30],
])('a second panel lacks only what a first that %s lacks, whoever answers first', (_, missed) => {
  const first = createTimeline();
  first.noteDroppedByDocument('page', missed);
  const steps = [
    (second) => second.noteDroppedByDocument('page', 100),
    (second) => second.adopt([], first.losses()),
  ];
  for (const order of [steps, steps.toReversed()]) {
    const second = createTimeline();
    for (const step of order) step(second);
    expect(second.dropped.value).toBe(missed);
  }
});

test("the first panel's own losses are passed on once, and clearing forgets them all", () => {
  const timeline = createTimeline();
  const losses = { byPanel: 7, byDocument: [['page', 3]] };
  timeline.adopt([], losses);
  timeline.adopt([], losses);
  expect(timeline.dropped.value).toBe(10);
  timeline.clear();
  timeline.noteDroppedByDocument('page', 100);
  expect(timeline.dropped.value).toBe(0);
});
