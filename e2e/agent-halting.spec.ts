import { expect, test } from './support/agent.ts';
import { pageWith, runsOn } from './support/fixtures.ts';
import { refusal } from './support/scripted-model.ts';

test('Stop, the step limit and each failure keep the chat, which stays with its tab', async ({
  page,
  context,
  site,
  startModel,
  openAgent,
}) => {
  const script = `add('look', { annotations: { readOnlyHint: true } });
    add('slow', { annotations: { readOnlyHint: true }, execute: () => new Promise(() => {}) })`;
  await page.goto(site.serve('/', pageWith(script)));
  const model = await startModel('compatible');
  const ui = await openAgent(model);
  const look = { calls: [{ name: 'look' }] };
  await ui.button('Model settings').click();
  await ui.field('Step limit').fill('2');
  await ui.field('Step limit').press('Enter');

  model.will(
    { text: ['Half a thought'], ...look, hangs: true },
    { calls: [{ name: 'slow' }, { name: 'look' }] },
  );
  await ui.say('Begin');
  await expect(ui.chat).toContainText('Half a thought');
  await ui.field('Message').fill('A draft');
  await ui.show('Tools');
  await ui.show('Agent');
  const other = await context.newPage();
  await expect(ui.field('Message')).toBeHidden();
  await ui.show('Agent');
  await expect(ui.field('Message')).toHaveValue('');
  await expect(ui.chat).not.toContainText('Begin');
  await other.close();
  await expect(ui.field('Message')).toHaveValue('A draft');
  await ui.button('Stop').click();
  await ui.button('Continue').click();
  await expect.poll(() => runsOn(page)).toEqual(['slow']);
  await ui.button('Stop').click();

  model.will(look, look);
  await ui.button('Continue').click();
  await ui.expectEnd('Paused after 2 steps.');
  expect(model.requests.at(-1).results).toEqual([
    expect.stringContaining('cancelled'),
    'Not run. The user stopped the chat.',
    '{}',
  ]);

  model.will(refusal(429, 'Slow down'), refusal(400, "Invalid schema for function 'slow'"), {
    raw: (response) => response.writeHead(307, { location: `${site.origin}/elsewhere` }).end(),
  });
  await ui.button('Continue').click();
  await ui.expectEnd(/Rate limit.*Slow down/);
  await ui.button('Try again').click();
  await ui.expectEnd(/schema was refused.*function 'slow'/);
  await ui.toolsOffered.click();
  await ui.checkbox(/^slow/).uncheck();
  await ui.button('Try again').click();
  await ui.expectEnd('answered with a redirect');
  expect(model.requests.at(-1).tools.map(({ name }) => name)).toEqual(['look']);
  model.close();
  await ui.button('Try again').click();
  await ui.expectEnd(/Begin.*Could not reach 127\.0\.0\.1/);
  expect(model.requests).toHaveLength(7);
  expect(site.requests).toEqual([`${site.origin}/`]);
  expect(await runsOn(page)).toEqual(['slow', 'look', 'look']);
});
