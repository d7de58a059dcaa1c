import { AgentPanel, expect, KEY, test } from './support/agent.ts';
import { pageWith, runsOn } from './support/fixtures.ts';
import { expectGoodLook } from './support/look.ts';

const PAGE = `add('odd', { inputSchema: { type: 'string' } })`;
const FORM = `<form toolname="join" tooldescription="Joins the list"><input name="user[email]"></form>`;

test('models are listed when asked for, refused tools are named, and a silent server is asked again', async ({
  page,
  site,
  openPanel,
  startModel,
}) => {
  await page.goto(
    site.serve('/', pageWith(`add('look', { annotations: { readOnlyHint: true } }); ${PAGE}`, FORM)),
  );
  const model = await startModel('anthropic');
  const ui = new AgentPanel(await openPanel('side'));
  await ui.fillIn(model);
  await ui.field('Model').fill('');
  expect(model.listings).toEqual([]);
  await ui.button('List models').click();
  const list = ui.panel.getByRole('combobox', { name: 'Choose from the list' });
  await list.selectOption('scripted');
  await expect(ui.field('Model')).toHaveValue('scripted');
  expect(model.listings).toMatchObject([{ 'x-api-key': KEY }]);
  await expectGoodLook(ui.panel, 'agent-models');
  await ui.field('Address').fill(`${model.address}/other`);
  await expect(list).toBeHidden();
  await ui.field('Address').fill(model.address);
  await ui.button('Save').click();

  model.will({ text: ['Half'], hangs: true }, { calls: [{ name: 'look' }] }, { text: ['Done.'] });
  await ui.say('Look around');
  await expect(ui.chat).toContainText(/1 tool left out.*odd.*repaired schema.*join.*Half/);
  await expect(ui.button('Try again')).toBeHidden();
  await ui.panel.evaluate('{ const { now } = Date; Date.now = () => now() + 60_000 }');
  await expect(ui.chat).toContainText(/Working… 1 min.*has been silent/);
  await ui.toolsOffered.click();
  await expect(ui.checkbox(/^odd left out/)).toBeChecked();
  await expectGoodLook(ui.panel, 'agent-silent');
  await ui.button('Try again').click();
  await ui.expectEnd('Done.');
  expect(await runsOn(page)).toEqual(['look']);
});
