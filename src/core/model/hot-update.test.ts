import { expect, test } from 'vitest';
import { hotUpdateOf } from './hot-update.ts';

test.each([
  ['/src/Admin.tsx?t=1799077200000', true],
  ['/src/App.vue?vue&t=1799077200000&lang.ts', true],
  ['/@ng/component?c=src%2Fapp.ts%40App&t=1799077200000', true],
  ['/_next/static/webpack/app.5d1c.hot-update.js', true],
  ['/src/index.css?t=1799077200000', false],
  ['/api/tickets?t=1799077200000', false],
  ['/assets/index.js?v=12', false],
])('%s is a hot update: %s', (path, isHot) => {
  expect(hotUpdateOf(`http://localhost${path}`, 1) !== undefined).toBe(isHot);
});
