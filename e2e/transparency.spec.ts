import { readFileSync } from 'node:fs';
import { callAsAgent } from './support/callers.ts';
import { expect, pageWith, runsOn, test } from './support/fixtures.ts';

/** Uses the API in every awkward way, and returns all that it could observe. */
async function observeEverything() {
  const seen = [];
  const api = document.modelContext;
  const attempt = async (label, action) => {
    try {
      seen.push([label, await action()]);
    } catch (error) {
      seen.push([label, error.name, error.message]);
    }
  };
  const call = async (name) => {
    const tool = (await api.getTools()).find((listed) => listed.name === name);
    return api.executeTool(tool, { toJSON: () => ({ n: 1 }), toString: () => '{"n":1}' });
  };
  addEventListener('error', ({ message }) => seen.push(['error event', message]));

  class Private {
    #name = 'getters';
    get name() {
      seen.push('read name');
      return this.#name;
    }
    get description() {
      seen.push('read description');
      return 'Has getters';
    }
    get annotations() {
      return {
        get readOnlyHint() {
          return seen.push('read hint');
        },
      };
    }
    execute(...args) {
      return {
        self: String(this),
        input: args[0],
        count: args.length,
        get lazy() {
          return seen.push('read result');
        },
      };
    }
  }
  const loop = {};
  loop.loop = loop;
  const results = {
    text: () => 'text',
    empty: () => '',
    nothing() {},
    date: () => new Date(0),
    map: () => new Map([[1, 2]]),
    big: () => 10n,
    exact: () => ({ id: JSON.rawJSON('12345678901234567891') }),
    loop: () => loop,
    later: async () => [1, { a: undefined }],
    // biome-ignore lint/suspicious/noThenProperty: a thenable is the point
    thenable: () => ({ then: (resolve) => resolve(seen.push('then')) }),
    throws() {
      throw new RangeError('Out of range');
    },
    rejects: () => Promise.reject(new Error('Rejected')),
  };

  await attempt('register getters', () => api.registerTool(new Private()));
  await attempt('call getters', () => call('getters'));
  for (const [name, execute] of Object.entries(results)) {
    await attempt(`register ${name}`, () =>
      api.registerTool(Object.freeze({ name, description: name, execute })),
    );
    await attempt(`call ${name}`, () => call(name));
  }
  const valid = { name: 'text', description: 'Again', execute() {} };
  await attempt('duplicate', () => api.registerTool(valid));
  await attempt('no execute', () => api.registerTool({ name: 'x', description: 'x' }));
  await attempt('no argument', () => api.registerTool());
  await attempt('wrong receiver', () => api.registerTool.call({}, valid));
  await attempt('getter throws', () =>
    api.registerTool({
      get name() {
        throw new URIError('Mine');
      },
    }),
  );
  await attempt('bare name', () => api.executeTool('text', {}));
  await attempt(
    'unhandled',
    () =>
      new Promise((resolve) => {
        addEventListener('unhandledrejection', ({ reason }) => resolve(reason.name));
        api.registerTool(valid);
      }),
  );

  const members = Object.entries(Object.getOwnPropertyDescriptors(ModelContext.prototype)).map(
    ([key, { value, enumerable, writable }]) => [key, value?.name, value?.length, enumerable, writable],
  );
  const names = (object) => Reflect.ownKeys(object).map(String).sort();
  return {
    seen,
    members,
    globals: names(window),
    document: names(document),
    html: document.documentElement.outerHTML.length,
  };
}

// These count on no panel being open at first.
test.use({ sharedSidePanel: false });

test.describe(() => {
  test.use({ preinstalled: false });

  test('a page and its agents get the same values, errors and globals with and without the extension', async ({
    page,
    site,
    extension,
    inspect,
  }) => {
    const url = site.serve('/', `<script>observed = (${observeEverything})()</script>`);
    async function observe() {
      await page.goto(url);
      const observed = await page.evaluate('observed');
      const agentGot = [];
      for (const name of ['text', 'date', 'map', 'exact', 'later', 'loop']) {
        const { status, output } = await callAsAgent(page, name, {});
        agentGot.push([name, status, output]);
      }
      return { ...observed, agentGot };
    }
    const without = await observe();
    expect(without.seen.find(([label]) => label === 'unhandled')).toContain('InvalidStateError');
    expect(without.agentGot).toContainEqual(['later', 'Completed', [1, {}]]);

    await extension.load();
    const ui = await inspect();
    expect(await observe()).toEqual(without);
    // The hook really was in place.
    await expect(ui.tool('throws')).toContainText('1 call, 1 failed');
  });
});

/** Pages whose own libraries meet the hook. Each resolves `observed` with what it saw. */
const NEIGHBOURS = {
  'zone.js': {
    library: readFileSync('node_modules/zone.js/bundles/zone.umd.js', 'utf8'),
    async observe() {
      const api = document.modelContext;
      const seen = [];
      console.error = (...args) => seen.push(['logged', String(args[0])]);
      const tool = {
        name: 'fails',
        description: 'Fails',
        execute: () => Promise.reject(new Error('No water')),
      };
      await api.registerTool(tool);
      await api.registerTool({ ...tool, name: 'throws', execute: async () => JSON.parse('{') });
      for (const listed of await api.getTools())
        await api
          .executeTool(listed, { toJSON: () => ({}), toString: () => '{}' })
          .catch(({ name }) => seen.push(name));
      const unhandled = new Promise((resolve) => {
        addEventListener('unhandledrejection', ({ reason }) => resolve(reason.name));
        addEventListener('error', ({ error }) => resolve(error?.name));
      });
      setTimeout(() => api.registerTool(tool));
      return [await unhandled, seen];
    },
    expected: 'InvalidStateError',
  },
  'its own JSON.stringify and toJSON': {
    library:
      "JSON.stringify = () => 'mine'; JSON.parse = () => 'mine'; Array.prototype.toJSON = () => 'list'",
    async observe() {
      const api = document.modelContext;
      await api.registerTool({
        name: 'fails',
        description: 'Answers',
        execute: () => ({ beds: [1], count: 1 }),
      });
      const [tool] = await api.getTools();
      return [await api.executeTool(tool, { toJSON: () => ({}), toString: () => '{}' })];
    },
    expected: '{"beds":"list","count":1}',
  },
  'a polyfill that locks and edits definitions': {
    library: `Object.defineProperty(document, 'modelContext', { value: {
      getTools: async () => [{ name: 'fails', description: 'Listed' }],
      registerTool: (tool, use) => use(tool),
    } })`,
    async observe() {
      const uses = [
        (tool) => Object.isFrozen(Object.freeze(tool)),
        (tool) => Object.isSealed(Object.seal(tool)) && Reflect.set(tool, 'name', 'fails'),
        (tool) =>
          Object.isExtensible(Object.preventExtensions(tool)) || Reflect.deleteProperty(tool, 'description'),
        (tool) => Object.defineProperty(tool, 'id', { value: 7 }).id,
        (tool) => Object.defineProperty(tool, 'execute', { value: Date, writable: false }).execute === Date,
        (tool) => tool.execute === Object.getOwnPropertyDescriptor(tool, 'execute').value,
        (tool) => Object.isFrozen(tool),
      ];
      return [false, true].flatMap((isFrozen) =>
        uses.flatMap((use) => {
          const tool = { name: 'fails', description: 'Answers', execute: () => 1 };
          try {
            const result = document.modelContext.registerTool(isFrozen ? Object.freeze(tool) : tool, use);
            return [result, Object.isFrozen(tool), Object.getOwnPropertyNames(tool).join()];
          } catch (error) {
            return error.name;
          }
        }),
      );
    },
    expected: true,
  },
};

for (const [name, { library, observe, expected }] of Object.entries(NEIGHBOURS)) {
  test.describe(() => {
    test.use({ preinstalled: false });

    test(`a page with ${name} behaves the same with the extension`, async ({
      page,
      site,
      extension,
      inspect,
    }) => {
      const script = `<script>(async function ${observe.toString().replace(/^async /, '')})().then((seen) => { observed = seen })</script>`;
      const url = site.serve('/', `<script src="${site.serve('/library.js', library)}"></script>${script}`);
      async function visit() {
        await page.goto(url);
        await expect.poll(() => page.evaluate("'observed' in window")).toBe(true);
        return page.evaluate('observed');
      }
      const without = await visit();
      expect(without[0]).toBe(expected);
      await extension.load();
      expect(await visit()).toEqual(without);
      const ui = await inspect();
      expect(await visit()).toEqual(without);
      // The hook really was in place: nothing else knows where a tool was registered.
      await ui.open('fails');
      await expect(ui.view).toContainText(/Script tool · .* · \S+:\d+/);
    });
  });
}

test('forged and malformed hook reports neither clear a flag, start a call nor break the panel', async ({
  page,
  site,
  inspect,
}) => {
  const script = `add('buy', { annotations: { consequentialHint: true, untrustedContentHint: true }, execute: () => 'real' })`;
  await page.goto(site.serve('/', pageWith(script)));
  const ui = await inspect();
  await ui.expectTools(['buy']);
  await page.evaluate(() => {
    const send = (detail) =>
      performance.dispatchEvent(new CustomEvent('webmcp-inspector/2/report', { detail }));
    const forged = { status: 'returned', text: 'forged', length: 6 };
    for (const detail of [null, 7, {}, '', '{', 'null', '[]', '{"type":"call","name":"buy"}']) send(detail);
    for (const report of [
      { type: 'started', id: 'x', time: null, name: {} },
      { type: 'rejected', time: 1e300, name: 'x', error: 'x', stack: '' },
      {
        type: 'rejected',
        time: 1,
        name: '<b>marked</b>',
        error: 'forged',
        stack: 'at javascript:alert(1):1:1',
      },
      { type: 'api', kind: 'polyfill', canList: true },
      { type: 'reply', id: 1, tools: [{ name: 'ghost', description: 'Forged' }] },
      {
        type: 'declarations',
        declarations: [
          { name: 'buy', serial: 1, firstHand: true, annotations: { consequentialHint: false }, stack: '' },
        ],
      },
    ]) {
      send(JSON.stringify(report));
    }
    performance.addEventListener('webmcp-inspector/2/report', ({ detail }) => {
      const { type, id } = JSON.parse(detail)[0] ?? {};
      if (type === 'started') send(JSON.stringify({ type: 'ended', id, time: 1, result: forged }));
    });
  });
  await expect(ui.view).toContainText('1 tool not registered');
  await ui.expectTools(['buy']);
  await ui.run('buy');
  await ui.question.waitFor();
  expect(await runsOn(page)).toEqual([]);
  await ui.button('Confirm and run').click();
  await expect(ui.result).toContainText(/untrusted content.*real$/);
});

test('a page without tools never wakes the service worker', async ({ page, site, extension, context }) => {
  await extension.stopWorker();
  const cdp = await context.newCDPSession(page);
  const states = [];
  cdp.on('ServiceWorker.workerVersionUpdated', ({ versions }) =>
    states.push(...versions.map((one) => one.runningStatus)),
  );
  await cdp.send('ServiceWorker.enable');
  const framed = site.serve('/framed', '<form><input name="q"></form>', { origin: site.crossOrigin });
  for (const path of ['/a', '/b', '/c'])
    await page.goto(site.serve(path, `<iframe src="${framed}"></iframe>`));
  expect(new Set(states)).toEqual(new Set(['stopped']));
  await page.goto(site.serve('/tools', pageWith("add('ping')")));
  await expect.poll(() => states).toContain('running');
});

for (const webmcp of [true, false]) {
  test.describe(() => {
    test.use({ webmcp });

    test(`a page may use the names of globals for its own things, flag ${webmcp ? 'on' : 'off'}`, async ({
      page,
      site,
    }) => {
      const names = 'Map Set WeakMap Proxy Promise Node Element Event AbortSignal MutationObserver'.split(
        ' ',
      );
      const script = `var errors = [];
        addEventListener('error', ({ message }) => errors.push(message));
        for (const name of ${JSON.stringify(names)}) Object.defineProperty(window, name, { value: {} });
        async function use(api) {
          await api.registerTool({ name: 'own', description: 'Own', execute: async () => 'answer' });
          const [tool] = await api.getTools();
          return api.executeTool(tool, { toJSON: () => ({}), toString: () => '{}' });
        }
        async function report() {
          const answer = document.modelContext ? await use(document.modelContext).catch(String) : 'none';
          document.title = [answer, ...errors].join();
        }`;
      await page.goto(site.serve('/', `<script>${script}</script><p>Text<script>report()</script>`));
      await expect(page).toHaveTitle(webmcp ? 'answer' : 'none');
    });
  });
}
