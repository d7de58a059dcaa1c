import { launchAutomatedBrowser } from '../src/cli/browser/automated-browser.ts';
import { AgentPanel, expect, KEY, test } from './support/agent.ts';
import { TEST_BROWSER_ARGS } from './support/browser.ts';
import { Extension } from './support/extension.ts';
import { pageWith } from './support/fixtures.ts';
import { openSidePanel } from './support/panels.ts';

test('a key goes only to its address, is shared by the panels, and is hidden from content scripts', {
  tag: '@devtools',
}, async ({ page, site, extension, openPanel, startModel }) => {
  await page.goto(site.serve('/', pageWith("add('look')")));
  const [first, second] = [await startModel('compatible'), await startModel('compatible')];
  const devtools = new AgentPanel(await openPanel('devtools'));
  await devtools.show('Agent');
  const ui = new AgentPanel(await openPanel('side'));
  await ui.fillIn(first);
  await ui.field('Address').fill('localhost:11434');
  await ui.button('Save').click();
  await expect(ui.field('Address')).toBeFocused();
  await expect(ui.field('Address')).toHaveAccessibleDescription(/starts with https/);
  await ui.field('Address').fill(first.address);
  await ui.checkbox('Keep the key across restarts').check();
  await ui.show('Tools');
  await ui.show('Agent');
  await ui.button('Save').click();

  first.will({ text: ['First.'] });
  await devtools.say(`My key is ${KEY}`);
  await devtools.expectEnd('First.');
  expect(first.requests[0].key).toBe(KEY);
  expect(await devtools.copy('Copy the trace')).not.toContain(KEY);

  const seenByContentScript = await (await extension.worker()).evaluate(async (url) => {
    const [tab] = await chrome.tabs.query({ url });
    const func = async () => {
      const areas = ['local', 'sync', 'session'].map(async (area) => chrome.storage[area].get());
      return JSON.stringify([await Promise.allSettled(areas), { ...localStorage }]);
    };
    return (await chrome.scripting.executeScript({ target: { tabId: tab.id }, func }))[0].result;
  }, page.url());
  expect(seenByContentScript).toContain('fulfilled');
  expect(seenByContentScript).not.toContain(KEY);

  await ui.button('Model settings').click();
  await expect(ui.field('API key')).toHaveValue('');
  await ui.field('Address').fill(second.address);
  await ui.button('Save').click();
  second.will({ text: ['Second.'] });
  await ui.say('Hello');
  await ui.expectEnd('Second.');
  expect(second.requests[0].key).toBeUndefined();
});

test('a key outlasts a restart only if the user says so, and until it is forgotten', async ({
  profile,
  headless,
  startModel,
}) => {
  const model = await startModel('openai');
  async function inNewBrowser(visit: (ui: AgentPanel) => Promise<void>): Promise<void> {
    const { context, cdp } = await launchAutomatedBrowser({ profile, headless, args: TEST_BROWSER_ARGS });
    try {
      const extension = new Extension(context, cdp);
      await extension.load();
      const ui = new AgentPanel(await openSidePanel(extension, context.pages()[0]));
      await ui.show('Agent');
      await visit(ui);
    } finally {
      await context.close();
    }
  }
  const stored = (ui: AgentPanel) => ui.panel.evaluate(() => JSON.stringify(localStorage));

  await inNewBrowser(async (ui) => {
    await ui.fillIn(model);
    await ui.button('Save').click();
    await expect(ui.field('Message')).toBeFocused();
    expect(await stored(ui)).not.toContain(KEY);
  });
  await inNewBrowser(async (ui) => {
    await expect(ui.field('Address')).toHaveValue(model.address);
    await ui.button('Save').click();
    await expect(ui.field('API key')).toHaveAccessibleDescription(`Enter your key for ${model.address}.`);
    await ui.field('API key').fill(KEY);
    await ui.checkbox('Keep the key across restarts').check();
    await ui.button('Save').click();
    await expect(ui.field('Message')).toBeFocused();
  });
  await inNewBrowser(async (ui) => {
    model.will({ text: ['Still here.'] });
    await ui.say('Hello');
    await ui.expectEnd('Still here.');
    expect(model.requests[0].key).toBe(KEY);
    await ui.button('Model settings').click();
    await ui.button('Forget the key').click();
    await expect(ui.button('Forget the key')).toBeHidden();
    expect(await stored(ui)).not.toContain(KEY);
  });
});
