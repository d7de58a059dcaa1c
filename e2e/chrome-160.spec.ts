import { mergeTests } from '@playwright/test';
import { test as agentTest } from './support/agent.ts';
import { runExported, writeExported } from './support/exported.ts';
import { expect, pageWith, runsOn } from './support/fixtures.ts';
import { test as launcherTest } from './support/launcher.ts';
import { expectGoodLook } from './support/look.ts';
import { CHROME_160, inContentWorlds } from './support/stand-ins.ts';
import { Suites, suitesFile } from './support/suites.ts';

const test = mergeTests(agentTest, launcherTest);

const onChrome160 = (site, script, html) =>
  site.serve('/', `<script src="${site.serve('/160.js', CHROME_160)}"></script>${pageWith(script, html)}`);

/** Declares a wait, which ends with a tool once `url` answers and `delay` has passed. */
const lateTool = (url, { name = 'late', delay = 0 } = {}) =>
  `document.modelContext.waitForToolsUntil(
    fetch('${url}').then(() => new Promise((done) => setTimeout(done, ${delay}))).then(() => add('${name}')),
  );`;

test('Tool objects are listed once per frame, with their output schema, and called by their handle', async ({
  page,
  site,
  inspect,
  extension,
}) => {
  const script = `
    add('count', { outputSchema: { type: 'object', required: ['count'] }, execute: () => ({}) });
    add('fails', { execute() { throw new Error('No water') } });
    add('swap');`;
  const framed = site.serve('/framed', pageWith("add('framed')"));
  await page.goto(onChrome160(site, script, `<iframe src="${framed}"></iframe>`));
  expect(await inContentWorlds(page, extension.id, CHROME_160)).toHaveLength(2);
  const ui = await inspect();
  await ui.expectTools(['count', 'fails', 'swap', 'framed']);

  await ui.run('count');
  await expect(ui.result).toContainText('breaks the output schema');
  await ui.run('fails');
  await expect(ui.result).toContainText(/Failed.*threwError: No water.*caller receivedOperationError/);

  await page.evaluate(
    "document.addEventListener('standin-execute', () => (controllers.swap.abort(), add('swap')), { once: true })",
  );
  await ui.run('swap');
  await expect(ui.result).toContainText(/Not run.*removed or replaced.*NotFoundError/);
  await ui.run();
  await expect(ui.result).toContainText('Returned');
  expect(await runsOn(page)).toEqual(['count', 'fails', 'swap']);
  expect(await inContentWorlds(page, extension.id, 'globalThis.callsThroughStandIn')).toContain(4);
});

test("an opaque origin's tool runs where the browser allows it", async ({
  page,
  site,
  inspect,
  extension,
}) => {
  const headers = { 'Content-Security-Policy': 'sandbox allow-scripts' };
  await page.goto(site.serve('/', pageWith("add('ping')"), { headers }));
  await inContentWorlds(page, extension.id, "ModelContext.prototype.executeTool = async () => 'allowed'");
  const ui = await inspect();
  await ui.show('Audit');
  await expect(ui.view).toContainText('sandboxed document may not run');
  await ui.show('Tools');
  await ui.run('ping');
  await expect(ui.result).toContainText(/Returned.*allowed/);
  await ui.show('Audit');
  await expect(ui.view.getByRole('status')).toContainText('Pass');
});

test('a declared wait shows in Tools and the audit, and the Agent view waits for it', async ({
  page,
  site,
  startModel,
  openAgent,
}) => {
  const hold = site.hold('/config');
  await page.goto(onChrome160(site, lateTool(hold.url)));
  const model = await startModel('anthropic');
  const ui = await openAgent(model);
  model.will({ text: ['Seen.'] });
  await ui.say('What can you do?');
  await ui.show('Tools');
  await expect(ui.view.getByRole('status')).toContainText('More tools are coming');
  await expectGoodLook(ui.panel, 'waiting-empty');
  await page.evaluate("add('early')");
  await ui.expectTools(['early']);
  await expect(ui.view.getByRole('status')).toContainText('More tools are coming');
  await expectGoodLook(ui.panel, 'waiting');
  await ui.show('Audit');
  await expect(ui.view.getByRole('status')).toContainText('Incomplete');

  hold.release();
  await expect(ui.view.getByRole('status')).toContainText('Pass');
  await expect.poll(() => model.requests[0]?.tools.map(({ name }) => name)).toEqual(['early', 'late']);
  await ui.show('Tools');
  await expect(ui.view).not.toContainText('More tools are coming');
});

test('check, a suite and its exported test all honour a declared wait', async ({
  page,
  site,
  inspect,
  launcher,
}) => {
  const name = 'a_late_tool_whose_name_is_over_budget';
  const script = `add('early'); ${lateTool('/config', { delay: 700 })} ${lateTool('/config', { name, delay: 900 })}`;
  const url = onChrome160(site, script);
  const { code, output } = await launcher.run(['check', '--wait=0', url], { headed: true }).ended;
  expect([code, output]).toEqual([1, expect.stringContaining('tool-name-budget')]);

  await page.goto(url);
  const suites = new Suites(await inspect());
  await suites.import(suitesFile([{ name: 'Late', reload: true, steps: [{ tool: 'late', waitMs: 1 }] }]));
  await suites.approve('Late');
  await expect(suites.verdict).toContainText('1 passed');
  expect(await runExported(await writeExported(suites, launcher.folder))).toEqual({ Late: 'passed' });
});
