import { expect, PANELS, pageWith, runsOn, test } from './support/fixtures.ts';
import { expectGoodLook } from './support/look.ts';

const SCRIPT = `
  add('gmail_send_email', { description: 'Sends a mail from the signed-in account.' });
  add('reddit_get_comments', { description: 'Gets the comments on a post.', annotations: { readOnlyHint: true } });
  add('place_details', { description: 'Address and hours of a place.', annotations: { readOnlyHint: true } });
  add('reserve_the_stock_of_one_article_for_me', {
    annotations: { consequentialHint: true },
    inputSchema: { type: 'object', properties: { sku: { type: 'string' }, crates: { type: 'array' } }, required: ['skuu'] },
  });`;

for (const kind of PANELS) {
  test(`${kind} panel: a likely missing hint is marked and never asks, and rows show their figures`, async ({
    page,
    site,
    inspect,
  }) => {
    await page.goto(site.serve('/', pageWith(SCRIPT)));
    const ui = await inspect(kind);
    const optionsOf = (name: string) => ui.panel.getByRole('listbox', { name }).getByRole('option');
    await expect(optionsOf('Tools')).toHaveText([
      /^gmail_send_email.*consequential\?$/,
      /^place_details[^?]*$/,
      /^reddit_get_comments.*untrusted\?$/,
      /^reserve[^?]*$/,
    ]);
    await expectGoodLook(ui.panel, `hints-${kind}-list`);

    await ui.run('gmail_send_email');
    await expect(ui.result).toContainText('Returned');
    expect(await runsOn(page)).toHaveLength(1);
    await expect(ui.button('Run').locator('..')).toContainText('consequential?');
    await expectGoodLook(ui.panel, `hints-${kind}-run`);

    await ui.show('Audit');
    await expect(optionsOf('Findings')).toContainText([
      /39 \/ 30/,
      /crates OpenAI/,
      /skuu/,
      /sku, crates ×2/,
    ]);
    await expectGoodLook(ui.panel, `hints-${kind}-rows`);
    await ui.panel.getByRole('searchbox', { name: 'Filter findings' }).fill('renamed skuu');
    await expect(optionsOf('Findings')).toHaveText([/^reserve/, /A required parameter is not defined/]);
  });
}
