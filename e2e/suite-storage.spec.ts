import { launchAutomatedBrowser } from '../src/cli/browser/automated-browser.ts';
import { TEST_BROWSER_ARGS } from './support/browser.ts';
import { Extension } from './support/extension.ts';
import { expect, pageWith, test } from './support/fixtures.ts';
import { Inspector } from './support/inspector.ts';
import { openSidePanel } from './support/panels.ts';
import { Suites, suitesFile } from './support/suites.ts';

const LETTERS = { name: 'Letters', steps: [{ tool: 'a' }, { tool: 'b' }, { tool: 'c' }] };
const TOOLS = pageWith("add('a'); add('b'); add('c')");

test('two panels share their edits, and neither overwrites the other', { tag: '@devtools' }, async ({
  page,
  site,
  inspect,
}) => {
  await page.goto(site.serve('/', TOOLS));
  const side = new Suites(await inspect('side'));
  const devtools = new Suites(await inspect('devtools'));
  await side.import(suitesFile([LETTERS]));
  await side.open('Letters');
  await side.stepList.press('Delete');
  await devtools.open('Letters');
  await expect(devtools.steps).toHaveText([/^1b/, /^2c/, /^Snapshot/]);

  await side.openStep(0);
  await side.field('Input').fill('{"from": "side"');
  await devtools.field('Input').fill('{"from": "devtools"}');
  await devtools.field('Input').blur();
  await expect(devtools.steps.first()).toContainText('devtools');
  await side.field('Input').fill('{"from": "side"}');
  await side.field('Input').blur();
  await expect(side.ui.view).toContainText('Not saved. Another panel has changed this meanwhile.');
  await expect(side.field('Input')).toHaveValue('{"from": "side"}');
  await side.ui.button('Discard').click();

  await side.ui.button('Undo').click();
  await expect(devtools.steps).toHaveText([/^1a/, /^2b.*devtools/, /^3c/, /^Snapshot/]);
  await side.ui.button('Undo').click();
  await expect(side.message).toContainText('Not undone. Another panel has changed this meanwhile.');
  await expect(devtools.list).toHaveCount(1);
});

// A quota must be set before the first write, and a restart needs the profile.
test.describe(() => {
  test.use({ ownBrowser: true });

  test('a bad file, a full disk and a newer record each get a message, and change nothing', async ({
    page,
    context,
    site,
    extension,
    inspect,
  }) => {
    await page.goto(site.serve('/', TOOLS));
    const ui = await inspect();
    const suites = new Suites(ui);
    // Set before the first write, since IndexedDB remembers how much room it had.
    const cdp = await context.newCDPSession(suites.host);
    const origin = extension.url().slice(0, -1);
    await cdp.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1_000_000 });
    await suites.import(
      `\uFEFF${suitesFile([LETTERS], { mutedRules: ['some-rule'] }).replaceAll('\n', '\r\n')}`,
    );
    const before = await suites.export('suites.json');
    expect(JSON.parse(before)).toMatchObject({ version: 2, suites: [LETTERS], mutedRules: ['some-rule'] });

    await suites.import(
      suitesFile([LETTERS, { name: 'Bad', steps: [{ tool: 'a', result: { $eq: 1 } }] }]),
      'bad.json',
    );
    await expect(suites.message).toContainText(
      'bad.json was not imported. Line 24, at suites[1].steps[0].result: "$eq" is not',
    );
    await suites.import(Buffer.from(suitesFile([{ ...LETTERS, name: 'Café' }]), 'latin1'));
    await expect(suites.message).toContainText('It is not UTF-8 text.');

    const noise = crypto.getRandomValues(Buffer.alloc(60_000)).toString('hex');
    await suites.import(suitesFile([{ name: 'Large', prompt: noise.repeat(40), steps: [] }]));
    await expect(suites.message).toContainText("The browser's storage is full");
    expect(await suites.export('suites.json')).toBe(before);

    const seenByContentScript = await ui.panel.evaluate(async () => {
      const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
      const func = async () => [
        await indexedDB.databases(),
        await chrome.storage.local.get().catch(() => ({})),
      ];
      return (await chrome.scripting.executeScript({ target: { tabId: tab.id }, func }))[0].result;
    });
    expect(seenByContentScript).toEqual([[], {}]);

    await ui.panel.evaluate(async (key) => {
      const request = indexedDB.open('sites');
      await new Promise((resolve) => request.addEventListener('success', resolve));
      const transaction = request.result.transaction('sites', 'readwrite');
      transaction.objectStore('sites').put({ version: 3 }, key);
      await new Promise((resolve) => transaction.addEventListener('complete', resolve));
      new BroadcastChannel('sites').postMessage(key);
    }, site.origin);
    await expect(ui.view).toContainText("A newer WebMCP Inspector saved this site's data (version 3");
    await suites.import(suitesFile([LETTERS]));
    await expect(suites.message).toContainText('Nothing was changed.');
  });

  test('suites survive a restart, and run on another site', async ({
    page,
    context,
    profile,
    site,
    inspect,
  }) => {
    await page.goto(site.serve('/', TOOLS));
    await new Suites(await inspect()).import(suitesFile([LETTERS]));
    await context.close();

    const restarted = await launchAutomatedBrowser({ profile, args: TEST_BROWSER_ARGS });
    try {
      const extension = new Extension(restarted.context, restarted.cdp);
      await extension.load();
      const tab = await restarted.context.newPage();
      await tab.goto(site.serve('/', TOOLS, { origin: site.crossOrigin }));
      const suites = new Suites(new Inspector(await openSidePanel(extension, tab)));
      await suites.showList();
      await suites.ui.panel.getByRole('combobox', { name: 'Suites of' }).selectOption(site.origin);
      await suites.approve('Letters');
      await expect(suites.verdict).toContainText(new RegExp(`3 passed.*on ${site.crossOrigin}`));
    } finally {
      await restarted.context.close();
    }
  });
});
