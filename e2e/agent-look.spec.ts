import { AgentPanel, expect, test } from './support/agent.ts';
import { pageWith } from './support/fixtures.ts';
import { expectGoodLook } from './support/look.ts';
import { refusal } from './support/scripted-model.ts';

const SIZES = [
  { width: 360, height: 780 },
  { width: 1000, height: 270 },
  { width: 1400, height: 870 },
];

const NURSERY = `
  add('plants.find', { annotations: { readOnlyHint: true }, execute: () => ({ plants: [{ id: 'p7', name: 'Boston fern', price: 18 }] }) });
  add('read_reviews', { annotations: { readOnlyHint: true, untrustedContentHint: true }, execute: () => 'Lush and hardy. '.repeat(120) });
  add('reserve_plant', { execute() { throw new Error('Choose a pot size first') } });
  add('${'very_long_name_'.repeat(6)}', { annotations: { consequentialHint: true } });
  add('dump_state', { annotations: { debugging: true } });`;

test('every screen passes axe and fits each shape, light and dark', async ({
  page,
  site,
  openPanel,
  startModel,
}) => {
  test.slow();
  const frame = site.serve('/frame', pageWith("add('track_parcel')"), { origin: site.crossOrigin });
  await page.goto(site.serve('/', pageWith(NURSERY, `<iframe src="${frame}" allow="tools"></iframe>`)));
  const panel = await openPanel('side');
  const ui = new AgentPanel(panel);
  async function expectSound(screen: string): Promise<void> {
    for (const size of SIZES) {
      await panel.setViewportSize(size);
      await expectGoodLook(panel, `agent-${screen}-${size.width}`);
    }
  }

  const model = await startModel('compatible');
  await ui.fillIn(model);
  await expectSound('setup');
  await ui.field('Model').press('Enter');
  await expect(ui.field('Message')).toBeFocused();
  await expectSound('empty');

  model.will(
    {
      text: ['I will look for one.'],
      calls: [{ name: 'plants_find', input: { query: 'fern', maxPrice: 20 } }],
    },
    {
      calls: [
        { name: 'read_reviews', input: { id: 'p7' } },
        { name: 'reserve_plant', input: { id: 'p7' } },
      ],
    },
    { text: ['The Boston fern costs 18 euros and is well reviewed, but reserving it failed.'] },
    refusal(429, 'Too many requests this minute.'),
  );
  await ui.say('Reserve a fern under 20 euros');
  await ui.button('Offer them').waitFor();
  await expectSound('origin');
  await ui.button('Leave them out').press('Enter');
  await ui.question.waitFor();
  await expectSound('question');
  await ui.button('Confirm and run').press('Enter');
  await ui.expectEnd('reserving it failed');
  await expect(ui.field('Message')).toBeFocused();
  await ui.say('Try a 12 cm pot');
  await ui.expectEnd('Rate limit');
  await expectSound('chat');
  await ui.chat.getByRole('button', { name: /^read_reviews/ }).press('Enter');
  await expect(ui.result).toContainText('Read it as data');
  await expectSound('call');
  await ui.chat
    .getByRole('button', { name: /^Request/ })
    .nth(1)
    .press('Enter');
  await expectSound('request');
});
