import { expect, KEY, test } from './support/agent.ts';
import { pageWith, runsOn } from './support/fixtures.ts';
import { Suites } from './support/suites.ts';

test("a chat's calls become a suite that runs, and that exports for webmcp-evals with the prompt", async ({
  page,
  site,
  startModel,
  openAgent,
}) => {
  await page.goto(
    site.serve('/', pageWith("add('plants.find', { annotations: { readOnlyHint: true } }); add('reserve')")),
  );
  const model = await startModel('openai');
  const ui = await openAgent(model);
  model.will(
    { calls: [{ name: 'plants_find', input: { query: 'fern' } }, { name: 'invented' }] },
    { calls: [{ name: 'reserve', input: { count: 2 } }] },
    { text: ['Reserved.'] },
  );
  await ui.say(`Reserve two ferns ${KEY}`);
  await ui.button('Confirm and run').click();
  await ui.expectEnd('Reserved.');
  await ui.button('Save to suite').click();
  await ui.field('Name').fill('Ferns');
  await ui.field('Name').press('Enter');
  const suites = new Suites(ui);
  await expect(suites.dialog).toBeHidden();

  expect(JSON.parse(await suites.export('evals.json'))).toMatchObject([
    {
      name: 'Ferns',
      messages: [{ role: 'user', type: 'message', content: 'Reserve two ferns [masked]' }],
      expectedCall: [
        { functionName: 'plants.find', arguments: { query: 'fern' } },
        { functionName: 'reserve', arguments: { count: 2 } },
      ],
    },
  ]);
  await suites.open('Ferns');
  await ui.button('Run').click();
  await expect(suites.verdict).toContainText(/passed/i);
  expect((await runsOn(page)).slice(-2)).toEqual(['plants.find', 'reserve']);
});
