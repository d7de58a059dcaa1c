import { expect, test } from 'vitest';
import { parsePageUrl } from './page-url.ts';

test.each([
  ['localhost:3000', 'http://localhost:3000/'],
  ['shop.localhost:3000/cart?a=1', 'http://shop.localhost:3000/cart?a=1'],
  ['127.0.0.1:8080', 'http://127.0.0.1:8080/'],
  ['[::1]:8080', 'http://[::1]:8080/'],
  ['example.com', 'https://example.com/'],
  ['localhost.example.com:80', 'https://localhost.example.com:80/'],
  ['example.com/?next=http://other.test', 'https://example.com/?next=http://other.test'],
  ['http://example.com', 'http://example.com/'],
  ['file:///srv/page.html', 'file:///srv/page.html'],
  ['about:blank', 'about:blank'],
])('%s opens %s', (typed, opened) => {
  expect(parsePageUrl(typed)).toBe(opened);
});

test.each(['', 'two words', 'http://', 'localhost:port', './page.html', '/srv/page.html'])(
  '"%s" is refused with an example',
  (typed) => {
    expect(() => parsePageUrl(typed)).toThrow('such as localhost:3000');
  },
);
