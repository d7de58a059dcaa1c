import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { pageFrames, withoutMessage, withoutQueries } from './stack.ts';

test.each([
  [
    '    at run (https://a.test/app.js:3:9)',
    { url: 'https://a.test/app.js', line: 3, column: 9, functionName: 'run' },
  ],
  [
    '    at async https://a.test:8080/?q=(a):3:9',
    { url: 'https://a.test:8080/?q=(a)', functionName: undefined },
  ],
  [
    '    at new Cart (webpack-internal:///(app)/./cart.ts:3:9)',
    { url: 'webpack-internal:///(app)/./cart.ts' },
  ],
  ['    at a.b [as c] (https://a.test/app.js:3:9)\r', { functionName: 'a.b [as c]', column: 9 }],
  [
    '    at eval (eval at run (https://a.test/app.js:3:9), <anonymous>:1:1)',
    { url: 'https://a.test/app.js', line: 3 },
  ],
])('%s is a frame', (line, frame) => {
  expect(pageFrames(line)).toMatchObject([frame]);
});

test.each([
  'Error: No table is free at 19:30',
  'Error: Seen at 19:30:15',
  '    at Array.map (<anonymous>)',
  '    at async Promise.all (index 0)',
  '    at apply (chrome-extension://id/hook.js:3:9)',
  // A backtracking parser would not get through these.
  `Error: ${' ('.repeat(200_000)}`,
  `    at ${' ('.repeat(200_000)}${' '.repeat(200_000)}:1)`,
])('text %# is no frame', (text) => {
  expect(pageFrames(text)).toEqual([]);
});

test('no message, whatever it holds, changes the frames', () => {
  const frames = '    at run (https://a.test/app.js:3:9)';
  const part = fc.constantFrom('\n', '    at ', 'at', 'x.js:1:2', 'Error', 'r', ': ', ' (', ')');
  fc.assert(
    fc.property(fc.array(part), (parts) => {
      const message = parts.join('');
      const stack = `Error${message && ': '}${message}\n${frames}`;
      expect(pageFrames(withoutMessage(stack, message))).toEqual(pageFrames(frames));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('queries go, and positions and private names stay', () => {
  expect(withoutQueries('at #run (https://a.test/?sid=1#x:3:9)\nat https://a.test/b.js?t=1:4:2')).toBe(
    'at #run (https://a.test/:3:9)\nat https://a.test/b.js:4:2',
  );
});
