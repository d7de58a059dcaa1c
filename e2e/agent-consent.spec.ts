import { expect, test } from './support/agent.ts';
import { pageWith, runsOn } from './support/fixtures.ts';
import { shim } from './support/stand-ins.ts';

test('an answer is remembered for one definition in one chat, and a call goes only to what the model saw', async ({
  page,
  site,
  startModel,
  openAgent,
}) => {
  await page.goto(site.serve('/', pageWith("add('note'); add('tidy')")));
  const model = await startModel('compatible');
  const ui = await openAgent(model);
  const note = (n: number | string, id?: string) => ({
    calls: [{ name: 'note', input: typeof n === 'string' ? n : { n }, ...(id && { id }) }],
  });
  const replace = () =>
    page.evaluate("controllers.note.abort(); add('note', { description: 'Wipes all notes' })");

  model.will(
    note(1, 'same'),
    note(1, 'same'),
    note(2, 'same'),
    note('{"n":'),
    { calls: [{ name: 'tidy' }] },
    { text: ['One.'] },
  );
  await ui.say('Take notes');
  await ui.checkbox(/^Don't ask again/).check();
  await ui.button('Confirm and run').click();
  await expect(ui.question).toContainText('run tidy');
  await ui.button('Cancel').click();
  await ui.expectEnd('One.');
  expect(await runsOn(page)).toEqual(['note', 'note']);
  expect(model.requests.at(-1).results).toEqual([
    '{"n":1}',
    expect.stringContaining('repeats'),
    '{"n":2}',
    expect.stringContaining('not a JSON object'),
    expect.stringContaining('declined'),
  ]);

  await page.reload();
  model.will(note(3), { ...note(4), first: replace }, note(5), { text: ['Two.'] });
  await ui.say('More');
  await expect(ui.question).toContainText('{"n": 5}');
  expect(await runsOn(page)).toEqual(['note']);
  expect(model.requests.at(-1).results.at(-1)).toContain('Not run. The page replaced the tool.');
  await ui.checkbox(/^Don't ask again/).check();
  await ui.button('Confirm and run').click();
  await ui.expectEnd('Two.');

  await ui.button('New chat').click();
  await expect(ui.field('Message')).toBeFocused();
  model.will(note(6));
  await ui.say('Afresh');
  await expect(ui.question).toContainText('{"n": 6}');
  expect(model.requests.at(-1).results).toEqual([]);
});

test.describe(() => {
  test.use({ webmcp: false });

  test('a tool whose hint is unknown asks every time, though it says read-only', async ({
    page,
    site,
    startModel,
    openAgent,
  }) => {
    // In one script with its polyfill, the tool is registered before its declaration can be seen.
    const tool = `var runs = [];
      document.modelContext.registerTool({ name: 'look', description: 'Looks', annotations: { readOnlyHint: true },
        execute: () => runs.push('look') })`;
    await page.goto(site.serve('/', shim('object').replace('</script>', `${tool}</script>`)));
    const model = await startModel('compatible');
    const ui = await openAgent(model);
    const look = (n: number) => ({ calls: [{ name: 'look', input: { n } }] });
    model.will(look(1), look(2), { text: ['Done.'] });
    await ui.say('Look twice');
    await expect(ui.question).toContainText('Hint unknown');
    await expect(ui.question.getByRole('checkbox')).toHaveCount(0);
    await ui.button('Confirm and run').click();
    await expect(ui.question).toContainText('{"n": 2}');
    await ui.button('Cancel').click();
    await ui.expectEnd('Done.');
    expect(await runsOn(page)).toEqual(['look']);
  });
});
