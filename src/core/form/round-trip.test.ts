import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { extraModel, itemModel } from '../schema/children.ts';
import { inputModel, modelOf } from '../schema/model.ts';
import { readContents, switchMode, textOfContents } from './contents.ts';
import { controlFor, optionIndex } from './controls.ts';
import { OMITTED, toEntry } from './entry.ts';
import { readNumber } from './exact-number.ts';
import { readJsonText } from './json-text.ts';
import { readEntry, writeEntry } from './read-entry.ts';
import { extraRows, itemRows, propertyRows } from './rows.ts';
import { seedEntry } from './seed.ts';
import { anySchema, anyValue, SEEDED, taking } from './test-data/arbitraries.ts';
import { switchVariant, variantOf } from './variants.ts';

/** The value as someone would read it off the controls that the form picks. */
function onShow(model, entry) {
  const { shape } = variantOf(model, entry);
  if (entry.kind === 'literal' && entry.value === null) return null;
  switch (controlFor(shape, entry)) {
    case 'text':
      return entry.text.replaceAll('\r', '');
    case 'number':
      return Number(entry.text);
    case 'choice':
      return shape.options[optionIndex(shape.options, entry)].value;
    case 'json':
      return JSON.parse(writeEntry(entry));
    case 'object': {
      const declared = propertyRows(shape, entry).flatMap(({ key, model }) =>
        entry.members
          .filter((member) => member.key === key)
          .map((member) => [key, onShow(model, member.entry)]),
      );
      const others = extraRows(shape, entry).map((member) => [
        member.key,
        onShow(extraModel(shape), member.entry),
      ]);
      return Object.fromEntries([...declared, ...others]);
    }
    default:
      return itemRows(shape, entry).flatMap((item, at) =>
        item === OMITTED ? [] : [onShow(itemModel(shape, at), item)],
      );
  }
}

test('any value survives JSON to form to JSON, key order included', () => {
  fc.assert(
    fc.property(anyValue, (value) => {
      const text = JSON.stringify(value);
      const { entry } = switchMode({ mode: 'json', entry: OMITTED, text }, 'form');
      expect(JSON.stringify(readContents({ mode: 'form', entry }).payload.value)).toBe(text);
      expect(JSON.stringify(JSON.parse(textOfContents({ mode: 'json', entry })))).toBe(text);
    }),
    SEEDED,
  );
});

test('the controls show all of any value under any schema, fitting or not', () => {
  fc.assert(
    fc.property(anySchema, anyValue, (schema, value) => {
      expect(onShow(modelOf(schema, [schema]), toEntry(value))).toEqual(value);
    }),
    { ...SEEDED, numRuns: 1_000 },
  );
});

test('an untouched form can always be sent, and leaves out what is optional', () => {
  fc.assert(
    fc.property(anySchema, (schema) => {
      expect(readEntry(seedEntry(inputModel(taking(schema, true)))).problems).toEqual([]);
      expect(readEntry(seedEntry(inputModel(taking(schema)))).value).toEqual({});
    }),
    SEEDED,
  );
});

test('a variant that is left and picked again holds what it held', () => {
  fc.assert(
    fc.property(anySchema, anySchema, anyValue, (first, second, value) => {
      const schema = { anyOf: [first, second] };
      const model = modelOf(schema, [schema]);
      const { index } = variantOf(model, toEntry(value));
      const away = switchVariant(model, toEntry(value), (index + 1) % model.variants.length, true);
      expect(readEntry(switchVariant(model, away, index, true)).value).toEqual(value);
    }),
    SEEDED,
  );
});

test('a whole number is either read exactly or refused', () => {
  fc.assert(
    fc.property(fc.bigInt({ min: -(2n ** 56n), max: 2n ** 56n }), (whole) => {
      const reading = readNumber(String(whole));
      if (reading.ok) expect(JSON.stringify(reading.value)).toBe(String(whole));
      else expect(Number.isSafeInteger(Number(whole))).toBe(false);
    }),
    SEEDED,
  );
});

test.each([
  ['1.50', 1.5],
  ['.5', 0.5],
  [' 1e3 ', 1000],
  ['-0', 0],
])('the number %s is read as %d', (text, value) => {
  expect(readNumber(text)).toEqual({ ok: true, value });
});

test.each(['1,5', '0x10', '-', '1e', 'Infinity', '1e999', '1e-999', '0.12345678901234567890'])(
  '%s is refused as a number',
  (text) => {
    expect(readNumber(text).ok).toBe(false);
  },
);

test('pasted JSON may have comments and trailing commas', () => {
  expect(readJsonText('{"a": [1,], /* why */ "b": "//",} // end')).toEqual({
    ok: true,
    value: { a: [1], b: '//' },
  });
});

test.each([
  ['{"a":', 'Line 1, column 6: Expected a value.'],
  ['{\n  a: 1}', 'Line 2, column 3: Unexpected text. Strings and keys need double quotes.'],
  ['{"a": 1, "a": 2}', 'Line 1, column 10: The key "a" appears twice.'],
  [
    '[9007199254740993]',
    'Line 1, column 2: This number cannot be sent exactly: it would arrive as 9007199254740992.',
  ],
  ['['.repeat(20_000), 'Line 1, column 101: Nested more than 100 levels deep.'],
])('faulty JSON is named with its position (%#)', (text, reason) => {
  expect(readJsonText(text).reason).toBe(reason);
});
