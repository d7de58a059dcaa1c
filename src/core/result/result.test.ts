import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readResultText } from '../model/read-result.ts';
import { takeImages } from './images.ts';
import { spendingOf } from './spending.ts';
import { cellText, tableOf } from './table.ts';

const spending = (value) => {
  const text = JSON.stringify(value);
  return spendingOf(readResultText(text), [...text].length);
};

test('like objects make a table, with keys that only some of them have', () => {
  const table = tableOf([
    { sku: 'a', left: 1 },
    { sku: 'b', left: 2, note: null },
  ]);
  expect(table.columns).toEqual(['sku', 'left', 'note']);
  expect(table.rows.map((row) => [cellText(row, 'note'), cellText(row, 'constructor')])).toEqual([
    ['', ''],
    ['null', ''],
  ]);
});

test.each([[[{ a: 1 }]], [[{ a: 1 }, 2]], [[{ a: 1 }, { b: 1 }, { c: 1 }]], [[{}, {}]], [{ a: 1 }]])(
  '%j is no table',
  (value) => {
    expect(tableOf(value)).toBeUndefined();
  },
);

test('inline raster images are taken out, and nothing else is', () => {
  const block = (mimeType, data = 'AAAA') => ({ type: 'image', mimeType, data });
  const others = [
    block('image/svg+xml'),
    block('image/png', 'https://a.test/x.png'),
    'https://a.test/x.png',
    block('image/png;x,', 'AAAA'),
  ];
  const { images, rest } = takeImages([
    block('image/png'),
    { photo: 'data:image/webp;base64,BBBB' },
    ...others,
  ]);
  expect(images).toEqual(['data:image/png;base64,AAAA', 'data:image/webp;base64,BBBB']);
  expect(rest).toEqual([
    block('image/png', '(an image, 4 characters)'),
    { photo: '(an image, 27 characters)' },
    ...others,
  ]);
});

test('the keys that spend most come first, over all the items of a list', () => {
  const items = Array.from({ length: 10 }, (_, id) => ({ id, notes: 'x'.repeat(100) }));
  expect(spending({ items }).shares.slice(0, 2)).toMatchObject([
    { path: 'items[].notes', size: 1100 },
    { path: 'items[].id', size: 60 },
  ]);
});

test('data that a library sends twice is named, however its text is indented', () => {
  const data = { items: [{ id: 1 }, { id: 2 }] };
  const envelope = (text) => ({ content: [{ type: 'text', text }], structuredContent: data });
  expect(spending(envelope(JSON.stringify(data, null, 2))).shares[0].label).toBe(
    'The same data again, as text',
  );
  expect(spending(envelope('Two items')).repeated).toBe(0);
});

test('the shares of any result add up to its length', () => {
  fc.assert(
    fc.property(fc.dictionary(fc.string(), fc.jsonValue()), fc.boolean(), (data, isWrapped) => {
      const value = isWrapped
        ? { content: [{ type: 'text', text: JSON.stringify(data) }], structuredContent: data }
        : data;
      const length = [...JSON.stringify(value)].length;
      expect(spending(value)?.shares.reduce((sum, { size }) => sum + size, 0) ?? length).toBe(length);
    }),
    { seed: 1 },
  );
});
