import { expect, test } from 'vitest';
import { questionFor } from './runner.ts';

/** How many questions two calls raise, when the person says yes and remembers whatever can be. */
function questionsFor(first, second = first, remembered = new Set()) {
  return [first, second].filter((traits) => {
    const tool = { name: 'act', description: 'Acts', frame: { origin: 'https://a.test' }, ...traits };
    const question = questionFor({ tool, input: {}, caller: 'agent' }, remembered);
    question?.remember?.();
    return question;
  }).length;
}

const readOnly = { annotations: { readOnlyHint: true } };

test('a read-only tool never asks, and another asks until it is remembered', () => {
  expect(questionsFor(readOnly)).toBe(0);
  expect(questionsFor({})).toBe(1);
});

test.each([
  { annotations: { readOnlyHint: true, consequentialHint: true } },
  { ...readOnly, hintUnknown: true },
  { declaration: { annotations: { destructiveHint: true } } },
])('%j asks every time', (traits) => {
  const remembered = new Set();
  expect(questionsFor(traits, traits, remembered)).toBe(2);
  expect(remembered.size).toBe(0);
});

test.each([
  { name: 'other' },
  { frame: { origin: 'https://b.test' } },
  { description: 'Pays' },
  { hintUnknown: true },
])('a remembered answer does not cover %j', (change) => {
  expect(questionsFor({}, change)).toBe(2);
});
