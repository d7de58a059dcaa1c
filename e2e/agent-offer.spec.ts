import { expect, test } from './support/agent.ts';
import { pageWith, runsOn } from './support/fixtures.ts';

test("the chat follows navigation, and asks before it offers another origin's tools", async ({
  page,
  site,
  startModel,
  openAgent,
}) => {
  const reads = '{ annotations: { readOnlyHint: true }, execute: () => location.origin }';
  const frame = site.serve('/frame', pageWith(`add('where', ${reads})`), { origin: site.crossOrigin });
  const away = site.serve('/away', pageWith(`add('abroad', ${reads})`), { origin: site.crossOrigin });
  const leave = `add('leave', { annotations: { readOnlyHint: true }, execute: () => (location.href = '${away}') })`;
  site.serve('/found', pageWith(leave, '<script type="application/ld+json">{"name":"Fern"}</script>'));
  const html = `<iframe src="${frame}" allow="tools"></iframe>
    <form toolname="search" tooldescription="Searches" toolautosubmit action="/found"><input name="q"></form>`;
  await page.goto(site.serve('/', pageWith(`add('where', ${reads})`, html)));
  const model = await startModel('anthropic');
  const ui = await openAgent(model);
  const offered = () => model.requests.map(({ tools }) => tools.map(({ name }) => name));

  model.will({ calls: [{ name: 'where_2' }, { name: 'where' }] }, { text: ['Both.'] });
  await ui.say('Where are you?');
  await expect(ui.panel.getByRole('alert')).toContainText(`Offer the tools of ${site.crossOrigin} too?`);
  expect(model.requests).toEqual([]);
  await ui.button('Offer them').click();
  await ui.expectEnd('Both.');
  expect(model.requests[1].results).toEqual([site.crossOrigin, site.origin]);

  await ui.button('New chat').click();
  model.requests.length = 0;
  model.will(
    { calls: [{ name: 'search', input: { q: 'fern' } }] },
    { calls: [{ name: 'leave' }] },
    { text: ['Gone.'] },
  );
  await ui.say('Find a fern');
  await ui.button('Leave them out').click();
  await ui.button('Confirm and run').click();
  await ui.expectEnd(/Find a fern.*Gone\./);
  expect(model.requests[1].results).toEqual(['{"name":"Fern"}']);
  expect(offered()).toEqual([['search', 'where'], ['leave'], []]);

  await ui.toolsOffered.click();
  await ui.button('Offer this origin').click();
  model.will({ text: ['Here.'] });
  await ui.say('And now?');
  await ui.expectEnd('Here.');
  expect(offered().at(-1)).toEqual(['abroad']);
});

test('a tool that is withdrawn while the model thinks is not run', async ({
  page,
  site,
  startModel,
  openAgent,
}) => {
  const reads = '{ annotations: { readOnlyHint: true } }';
  const frame = site.serve('/frame', pageWith(`add('abroad', ${reads})`), { origin: site.crossOrigin });
  const script = `add('kept', ${reads}); add('unticked', ${reads})`;
  await page.goto(site.serve('/', pageWith(script, `<iframe src="${frame}" allow="tools"></iframe>`)));
  const model = await startModel('compatible');
  const ui = await openAgent(model);
  await ui.toolsOffered.click();
  await ui.button('Offer this origin').click();

  async function withdraw(): Promise<void> {
    await ui.checkbox(/^unticked/).uncheck();
    await ui.button('Leave this origin out').click();
  }
  const calls = [{ name: 'abroad' }, { name: 'kept' }, { name: 'unticked' }];
  model.will({ first: withdraw, calls }, { text: ['Done.'] });
  await ui.say('Try all three');
  await ui.expectEnd('Done.');
  const refused = 'Not run. The user no longer offers this tool.';
  expect(model.requests[1].results).toEqual([refused, '{}', refused]);
  expect(await runsOn(page)).toEqual(['kept']);
  expect(await runsOn(page.frames()[1])).toEqual([]);
});
