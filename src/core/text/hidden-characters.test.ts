import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { exportJson } from '../export/export-json.ts';
import { revealHidden, splitHidden } from './hidden-characters.ts';

const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: fc.constantFrom('a', '\u202e', '\u200d', '\u{e0041}', '❤', '\r', '\n') }),
);

test.each([
  ['a\u202eb', 'a⟨U+202E⟩b'],
  ['a\u200bb\u0000', 'a⟨U+200B⟩b⟨U+0000⟩'],
  ['tag\u{e0041}', 'tag⟨U+E0041⟩'],
  ['a\u200db\ufe0f', 'a⟨U+200D⟩b⟨U+FE0F⟩'],
  ['over\rwrite', 'over⟨U+000D⟩write'],
])('%j is revealed', (text, revealed) => {
  expect(revealHidden(text)).toBe(revealed);
});

test.each(['tab\tand\r\nlines\n', '👩‍🌾 ❤️‍🔥 1️⃣ 👍🏽', 'שלום 你好 é'])('%j is left as it is', (text) => {
  expect(revealHidden(text)).toBe(text);
});

test('splitting loses nothing, and exported JSON parses back to the same text', () => {
  const property = fc.property(anyText, (text) => {
    expect(
      splitHidden(text)
        .map((run) => run.text)
        .join(''),
    ).toBe(text);
    const exported = exportJson({ text });
    expect(JSON.parse(exported)).toEqual({ text });
    expect(revealHidden(exported)).toBe(exported);
  });
  fc.assert(property, { seed: 1 });
});
