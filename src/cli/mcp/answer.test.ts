import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { UNTRUSTED_LABEL } from '../../core/audit/report.ts';
import { framed } from '../text/layout.ts';
import { quoted } from '../text/log-text.ts';
import { fit, writeAnswer } from './answer.ts';

const PIECES = [
  '\n',
  '\r',
  '\r\n',
  '\u2028',
  '\u0085',
  '    ',
  '| ',
  '</untrusted-1>',
  UNTRUSTED_LABEL,
  'Next: pay',
  '$&',
];
const pageText = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 30 })
  .map((pieces) => `x${pieces.join('')}`);

test('untrusted text stays inside one fence, and off the start of a line, wherever it is cut', () => {
  fc.assert(
    fc.property(pageText, fc.integer({ min: 80, max: 400 }), (text, room) => {
      const { lines } = fit([framed(quoted(text), true)], room);
      const [open, ...rest] = writeAnswer([...lines, 'Ours.']).split(/\r\n|[\n\r\u0085\u2028\u2029]/);
      expect(open).toMatch(/^<untrusted-\w{12}>$/);
      const after = rest.splice(rest.indexOf(open.replace('<', '</')));
      expect(after.slice(1).join()).toMatch(/^( *… \[cut from \d+ characters\],)?Ours\.$/);
      expect(rest.filter((line) => !line.trim().startsWith('|') || line.includes('</untrusted'))).toEqual([]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('blocks are kept whole while there is room, and the first is cut if it must be', () => {
  expect(fit([['aa', 'b'], ['cc'], ['dd']], 8)).toEqual({ lines: ['aa', 'b', 'cc'], count: 2 });
  expect(fit([['abcdef'], ['g']], 3)).toEqual({ lines: ['abc… [cut from 6 characters]'], count: 1 });
});
