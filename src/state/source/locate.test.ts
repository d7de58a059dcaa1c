import { encodedMap, presortedDecodedMap } from '@jridgewell/trace-mapping';
import { expect, test } from 'vitest';
import { parseSourceMap } from '../../core/source/source-map.ts';
import { createFakeTab } from '../session/test-data/fake-tab.ts';
import { createDocumentScripts } from './document-scripts.ts';
import { locateTool, traceStack } from './locate.ts';

const SITE = 'https://shop.test';
const stackOf = (...frames) => frames.map((frame) => `    at ${SITE}${frame}`).join('\n');

/** A document that has loaded `loaded` of these files. `asked` gets the requests that would reach the network. */
function documentWith(files, loaded = Object.keys(files), isPartial = false) {
  const asked = [];
  const tab = {
    ...createFakeTab(),
    listScripts: async () => ({
      page: `${SITE}/`,
      origin: SITE,
      scripts: loaded.map((path) => SITE + path),
      isPartial,
    }),
    async fetchText(_, { url, kind }) {
      const path = url.replace(SITE, '');
      if (kind !== 'cached') asked.push(path);
      return kind !== 'cached' && path in files ? { text: files[path], type: '' } : { problem: 'missing' };
    },
  };
  return {
    asked,
    scripts: createDocumentScripts(tab, 'document', async (text, base) => parseSourceMap(text, base)),
  };
}

const MAP = JSON.stringify({
  ...encodedMap(
    presortedDecodedMap({
      version: 3,
      names: ['checkout'],
      sources: ['cart.ts', 'vendor.ts'],
      sourcesContent: ['  one\r\n    twö\r\n  three', null],
      mappings: [
        [
          [0, 0, 1, 4],
          [13, 0, 2, 2, 0],
          [17, 1, 0, 0],
        ],
      ],
    }),
  ),
  ignoreList: [1],
});
const MINIFIED = 'throw Error;;q();z()';

test.each([
  ['a file', 'app.map'],
  ['a data address', `data:application/json;base64,${Buffer.from(MAP).toString('base64')}`],
])('a map in %s gives lines, names and ignored frames', async (_, reference) => {
  const { scripts } = documentWith({
    '/app.js': `${MINIFIED}\n//# sourceMappingURL=${reference}\n`,
    '/app.map': `)]}'\n${MAP}`,
  });
  const stack = `    at q (${SITE}/app.js:1:1)\n${stackOf('/app.js:1:14', '/app.js:1:18')}`;
  expect(await traceStack(scripts, stack)).toMatchObject([
    {
      url: `${SITE}/cart.ts`,
      line: 2,
      column: 5,
      functionName: 'checkout',
      excerpt: { firstLine: 1, lines: ['one', '  twö', 'three'] },
    },
    { line: 3, isLibrary: false },
    { url: `${SITE}/vendor.ts`, isLibrary: true },
  ]);
});

test.each([
  ['app.map', /not a valid source map/],
  ['gone.map', /missing/],
  ['https://other.test/app.map', /neither the origin/],
  ['chrome-extension://id/manifest.json', /neither the origin/],
])('with the map %s, a frame stays as it ran and says why', async (reference, problem) => {
  const { scripts, asked } = documentWith({
    '/app.js': `fail()\n//# sourceMappingURL=${reference}`,
    '/app.map': '<!doctype html>',
  });
  const [place] = await traceStack(scripts, stackOf('/app.js:1:1'));
  expect(place).toMatchObject({ url: `${SITE}/app.js`, line: 1, problem: expect.stringMatching(problem) });
  expect(asked.filter((path) => !path.startsWith('/'))).toEqual([]);
});

test("past the end of the browser's list, imports show what was loaded", async () => {
  const files = {
    '/main.js': 'import "./a.js"; import("./lazy.js"); import("./unused.js")',
    '/a.js': '',
    '/lazy.js': 'fail()',
  };
  const { scripts, asked } = documentWith(files, ['/main.js'], true);
  const [lazy, forged] = await traceStack(scripts, stackOf('/lazy.js:1:1', '/logout:1:1'));
  expect(lazy.excerpt.lines).toEqual(['fail()']);
  expect(forged.problem).toMatch(/not known to have loaded/);
  expect(asked.sort()).toEqual(['/a.js', '/lazy.js', '/main.js']);
});

test('code that hot reload has replaced is not read as if it were the new', async () => {
  const { scripts } = documentWith({ '/a.js': '\nname: "act"', '/a.js?t=2': '\n\nname: "act"' });
  expect((await traceStack(scripts, stackOf('/a.js:1:1')))[0].problem).toMatch(/hot reload/);
  expect(await locateTool(scripts, 'act', '')).toMatchObject({ line: 3, matches: 1 });
});

test("webpack's evaluated modules are read from the bundle, and from its last hot update", async () => {
  const url = 'webpack-internal:///(app)/./cart.ts';
  const bundle = (mappings, wrap) => {
    const map = btoa(
      JSON.stringify({ version: 3, names: [], sources: ['webpack://shop/cart.ts'], mappings }),
    );
    const code = `\nadd({ name: "act" })\n//# sourceMappingURL=data:application/json;base64,${map}\n//# sourceURL=${url}\n`;
    return `eval("\\q//# sourceURL=webpack-internal:///./bad.js\\n");\neval(${wrap(JSON.stringify(code))});`;
  };
  const loaded = ['/app.js'];
  const files = {
    '/app.js': bundle(';AAIA', (code) => code),
    '/app.hot-update.js': bundle(';AAMA', (code) => `__webpack_require__.ts(${code})`),
  };
  const { scripts, asked } = documentWith(files, loaded);
  const stack = `    at eval (${url}:2:1)`;
  expect(await traceStack(scripts, stack)).toMatchObject([{ url: 'webpack://shop/cart.ts', line: 5 }]);
  loaded.push('/app.hot-update.js');
  expect(await traceStack(scripts, stack)).toMatchObject([{ line: 7 }]);
  expect(await locateTool(scripts, 'act', '')).toMatchObject({ line: 7, matches: 1 });
  expect(asked).toEqual(loaded);
});

test.each([
  ['the call that spells it out', 'helper(t);\nadd({\n name: "act" })', { line: 2, foundBy: 'stack' }],
  [
    'its name, past a shared helper',
    'helper(t);\nall.map(add);\nlog("act");\nx = { name: `act` }',
    { line: 4, foundBy: 'name' },
  ],
  ['the first of two', 'helper(t);\nadd(a);\na = {name:"act"};\nb = {name:"act"}', { line: 3, matches: 2 }],
  ['a constant', 'helper(t);\nadd(a);\nconst ACT = "act"', { line: 3, foundBy: 'name' }],
  [
    'the registration, if the name is computed',
    'helper(t);\nadd("a" + "ct", "action")',
    { line: 1, foundBy: 'registration' },
  ],
])("a tool's place is %s", async (_, code, place) => {
  const { scripts } = documentWith({ '/node_modules/lib.js': 'name: "act"', '/app.js': code });
  const stack = stackOf('/node_modules/lib.js:1:1', '/app.js:1:1', '/app.js:2:1');
  expect(await locateTool(scripts, 'act', stack)).toMatchObject({ url: `${SITE}/app.js`, ...place });
});
