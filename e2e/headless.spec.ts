import { closeTab } from '../src/cli/browser/close-tab.ts';
import { startHeadlessSession } from '../src/cli/browser/headless-session.ts';
import { OFFLINE_ARGS } from './support/browser.ts';
import { expect, pageWith, test } from './support/fixtures.ts';

test('one headless session serves request after request, each with its own allow-list', async ({ site }) => {
  const shop = site.serve(
    '/',
    pageWith(
      "add('buy', { annotations: { consequentialHint: true }, execute: () => fetch('/bought').then(() => 'done') })",
    ),
  );
  const suite = { name: 'Buying', steps: [{ id: 'buy', tool: 'buy', input: {}, expect: 'success' }] };
  const purchases = () => site.requests.filter((url) => url.endsWith('/bought')).length;
  const session = await startHeadlessSession({ browserArg: OFFLINE_ARGS });
  try {
    expect(await session.open(shop, { wait: 0, timeout: 30 })).toMatchObject({
      toolCount: 1,
      isFrozen: false,
    });
    expect((await session.runSuite({ suite, secrets: {}, allowed: [{ tool: 'buy' }] })).status).toBe(
      'passed',
    );
    expect((await session.runSuite({ suite, secrets: {}, allowed: [] })).status).toBe('failed');
    expect((await session.call({ tool: 'buy', input: {}, allowed: [], secrets: {} })).status).toBe(
      'declined',
    );
    expect(purchases()).toBe(1);

    await session.open(site.serve('/next', pageWith("add('a_name_that_is_well_over_its_budget')")), {
      wait: 0,
      timeout: 30,
    });
    expect((await session.exportTools({})).tools).toMatchObject([
      { name: 'a_name_that_is_well_over_its_budget' },
    ]);
    expect(await session.audit({ mutedRules: [], secrets: {} })).toMatchObject({ verdict: 'fail', tools: 1 });
  } finally {
    await session.close();
  }
});

test('a tab closes though its next document is committing', async ({ context, site }) => {
  const tab = await context.newPage();
  await tab.goto(site.serve('/', '<p>Reloading'));
  await expect(tab.evaluate('new Promise(() => location.reload())')).rejects.toThrow(/navigation/);
  await closeTab(tab);
  expect(tab.isClosed()).toBe(true);
});
