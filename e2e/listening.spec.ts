import { cp, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { EXTENSION_DIR } from '../src/cli/paths.ts';
import { callAsAgent, callFromPage } from './support/callers.ts';
import { expect, pageWith, test } from './support/fixtures.ts';
import { blockOn } from './support/site.ts';
import { inContentWorlds } from './support/stand-ins.ts';

/** Runs ahead of the content script, and notes each use of the API that costs the page something. */
const COUNTER = `var uses = [];
  for (const [owner, key, part] of [[ModelContext.prototype, 'getTools', 'value'], [Document.prototype, 'modelContext', 'get']]) {
    const descriptor = Object.getOwnPropertyDescriptor(owner, key);
    const apply = (...call) => (uses.push(key), Reflect.apply(...call));
    Object.defineProperty(owner, key, { ...descriptor, [part]: new Proxy(descriptor[part], { apply }) });
  }`;

// These count on no panel being open at first.
test.use({ sharedSidePanel: false });

test.describe(() => {
  test.use({ preinstalled: false });

  test('nothing reads the list until a panel opens, and then only frames with tools do, and not for a call', async ({
    page,
    site,
    profile,
    extension,
    inspect,
  }) => {
    const folder = path.join(profile, 'counting');
    await cp(EXTENSION_DIR, folder, { recursive: true });
    const script = path.join(folder, 'src/content/bridge.iife.js');
    await writeFile(script, `${COUNTER};${await readFile(script, 'utf8')}`);
    await extension.load(folder);
    const uses = async (key) => {
      const pairs = await inContentWorlds(
        page,
        extension.id,
        `name + ' ' + uses.filter((use) => use === '${key}').length`,
      );
      return Object.fromEntries(
        pairs.map((pair) => pair.split(' ')).map(([name, count]) => [name || 'top', +count]),
      );
    };

    const frames = `<iframe name="empty" src="${site.serve('/empty', 'Nothing')}"></iframe><iframe name="blank"></iframe>`;
    const form = '<form toolname="form" tooldescription="A form" toolautosubmit method="dialog"></form>';
    await page.goto(site.serve('/', pageWith("add('ping')", form + frames)));
    await page.evaluate("add('passing'); remove('passing').then(() => add('later'))");
    await callFromPage(page, 'ping', {});
    await expect.poll(() => extension.badgeText(page)).toBe('3');
    expect(await uses('getTools')).toEqual({ top: 0, empty: 0, blank: 0 });

    const ui = await inspect();
    await ui.expectTools(['form', 'later', 'ping']);
    await page.evaluate("add('last')");
    await ui.run('last');
    await expect(ui.result).toContainText('Returned');
    const reads = await uses('getTools');
    expect(reads).toEqual({ top: expect.any(Number), empty: 0, blank: 0 });
    expect(reads.top).toBeGreaterThan(0);
    expect(await uses('modelContext')).toMatchObject({ empty: 0, blank: 0 });
    await ui.run('ping');
    await expect(ui.result).toContainText('Returned');
    await ui.run('form');
    await expect(ui.result).toContainText('Submitted');
    expect(await uses('getTools')).toEqual(reads);

    await ui.panel.close();
    await expect
      .poll(() => inContentWorlds(page, extension.id, 'webmcpBridge.isReading()'))
      .not.toContain(true);
    await page.evaluate("add('unwatched')");
    await expect.poll(() => extension.badgeText(page)).toBe('5');
    expect(await uses('getTools')).toEqual(reads);
  });
});

test('a busy page does not hold up the way to another site', async ({ page, site, inspect }) => {
  const next = site.serve('/next', '<title>Next</title>', { origin: site.crossOrigin });
  for (const hasPanel of [false, true]) {
    await page.goto(site.serve('/', pageWith("add('ping')")));
    if (hasPanel) await (await inspect()).expectTools(['ping']);
    const hold = site.hold(`/hold-${hasPanel}`);
    await page.evaluate(`setTimeout(() => ${blockOn(hold.url)})`);
    await hold.requested;
    await page.goto(next);
    await expect(page).toHaveTitle('Next');
    hold.release();
  }
});

test('what happened before a panel opened is in its timeline and its audit', async ({
  page,
  site,
  inspect,
}) => {
  const html = `<script>onsubmit = (event) => { event.preventDefault(); event.respondWith(Promise.resolve('noted')) }</script>`;
  await page.goto(
    site.serve('/', pageWith("add('pay', { annotations: { consequentialHint: true } }); add('old')", html)),
  );
  await page.evaluate("remove('old')");
  await page.evaluate("controllers.pay.abort(); add('pay', { execute() { throw new Error('No funds') } })");
  await callAsAgent(page, 'pay', { sum: 4 });
  await page.evaluate(() => {
    document.body.innerHTML =
      '<form toolname="note" tooldescription="Notes" toolautosubmit><input name="n" type="number"><input name="ok" type="checkbox"></form>';
    return new Promise((resolve) => document.modelContext.addEventListener('toolchange', () => resolve()));
  });
  await callAsAgent(page, 'note', { n: 2, ok: true });
  await callFromPage(page, 'note', { n: 3, ok: false });

  const ui = await inspect();
  await ui.show('Calls');
  await expect(ui.entries).toHaveText([
    /Registered old, pay/,
    /Removed old/,
    /Changed pay/,
    /^pay Failed by an agent.*{"sum":4}/,
    /Registered note/,
    /^note Returned by an agent.*{"n":2,"ok":true}/,
    /^note Returned by the page.*{"n":3,"ok":false}/,
  ]);
  await ui.openEntry(ui.entries.nth(3));
  await expect(ui.result).toContainText('No funds');
  await ui.show('Audit');
  await expect(ui.view).toContainText('A definition changed under the same name');
});

test('tools that the hook cannot see are found in frames that had none', async ({
  page,
  site,
  inspect,
  extension,
}) => {
  const form = (name) => `<form toolname="${name}" tooldescription="A form"></form>`;
  const frame = (name) => `<iframe name="${name}" src="${site.serve('/empty', '<div></div>')}"></iframe>`;
  await page.goto(site.serve('/', frame('light') + frame('shadow') + frame('foreign')));
  await page
    .frame('light')
    .evaluate((html) => document.body.insertAdjacentHTML('beforeend', html), form('light'));
  await expect.poll(() => extension.badgeText(page)).toBe('1');
  const ui = await inspect();
  await ui.expectTools(['light']);
  await page.frame('light').evaluate('document.forms[0].remove()');
  await ui.expectTools([]);

  await page.frame('shadow').evaluate((html) => {
    document.querySelector('div').attachShadow({ mode: 'closed' }).innerHTML = html;
  }, form('shadow'));
  await ui.expectTools(['shadow']);
  const register =
    "document.modelContext.registerTool({ name, description: 'From another world', execute() {} })";
  await inContentWorlds(page, extension.id, `name === 'foreign' && ${register}`);
  await ui.expectTools(['shadow', 'foreign']);
});

test('a tool that came before the hook is found by asking the browser', async ({ page, site, inspect }) => {
  await page.addInitScript(
    "document.modelContext.registerTool({ name: 'early', description: 'Injected', execute() {} })",
  );
  const slow = site.hold('/slow.js');
  const loading = page.goto(site.serve('/', `<script src="${slow.url}"></script>`));
  await slow.requested;
  await page.evaluate('document.modelContext.getTools().then(() => {})');
  slow.release();
  await loading;
  const ui = await inspect();
  await ui.button('Ask the browser again').click();
  await ui.expectTools(['early']);
});
