import { writeFile } from 'node:fs/promises';
import { startHeadlessSession } from '../src/cli/browser/headless-session.ts';
import { OFFLINE_ARGS } from './support/browser.ts';
import { expect, pageWith, runsOn } from './support/fixtures.ts';
import { test } from './support/react-app.ts';

function probeDialog(ui) {
  const dialog = ui.panel.getByRole('dialog', { name: /^Probe/ });
  return {
    dialog,
    status: dialog.getByRole('status'),
    send: dialog.getByRole('button', { name: /^Send \d+ probes?$/ }),
    row: (name) => dialog.getByRole('row', { name }),
  };
}

test("probes show their inputs first, then what a React app's tools made of each", async ({
  page,
  reactApp,
  inspect,
}) => {
  const app = await reactApp('production');
  await app.open(page);
  const ui = await inspect();
  const { dialog, status, send, row } = probeDialog(ui);

  await ui.open('search_tickets');
  await ui.button('Probe').click();
  await send.click();
  await expect(status).toContainText('6 of 6 sent: 4 accepted, 2 threw');
  await expect(status).toHaveText(/Largest result \d+ \/ 1,500/);
  await expect(row('query Wrong type')).toHaveText(/threw.*is not a function/);
  await ui.button('Close').click();

  await ui.open('open_ticket');
  await ui.button('Probe').click();
  await expect(row('id Wrong type')).toHaveText(/^invalid.*\{"id":42\}Not sent$/);
  await expect(dialog).toContainText('This tool may change state');
  expect(page.url()).toBe(app.url('/'));
  await send.click();
  // The fourth, an empty id, leads to an address without a screen. The fifth may arrive before React has drawn that.
  await expect(status).toContainText(/4 of 5 sent: 4 accepted. 3 to fix|5 of 5 sent: 5 accepted. 4 to fix/);
  await expect(ui.button('Stop')).toBeDisabled();
  await expect(row('id Wrong type')).toHaveText(/accepted.*Opened 42\..*Invalid input was accepted/);
  await row('id Wrong type').getByRole('button', { name: 'Save to suite' }).click();
  await ui.panel.getByRole('textbox', { name: 'Name' }).fill('Negative');
  await ui.button('Save').click();
  await expect(row('id Wrong type')).toContainText('Saved to the suite');
  await ui.button('Close').click();

  await ui.show('Suites');
  await ui.button('Run all').click();
  await ui.view.getByRole('option', { name: /^Negative/ }).click();
  await expect(ui.view).toContainText('The call succeeded, and should have failed.');
});

test('a consequential tool asks for each probe, and Stop or a tool that leaves ends a run', async ({
  page,
  site,
  inspect,
}) => {
  const schema = "inputSchema: { properties: { to: { type: 'string' } }, required: ['to'] }";
  await page.goto(
    site.serve(
      '/',
      pageWith(`add('pay', { ${schema}, annotations: { consequentialHint: true } });
        add('slow', { ${schema}, execute: () => new Promise(() => {}) });
        add('once', { ${schema}, execute: () => remove('once') })`),
    ),
  );
  const ui = await inspect();
  const { dialog, status, send } = probeDialog(ui);
  await ui.open('pay');
  await ui.button('Probe').click();
  await send.click();
  await ui.button('Confirm and run').click();
  await expect(ui.question).toContainText('{}');
  await ui.button('Cancel').click();
  await expect(dialog).toContainText('the call was not confirmed');
  await ui.button('Close').click();

  await ui.open('slow');
  await ui.button('Probe').click();
  await send.click();
  await expect.poll(() => runsOn(page)).toContain('slow');
  await ui.button('Stop').click();
  await expect(status).toContainText('1 of 5 sent: 1 unknown');
  await ui.button('Close').click();

  await ui.open('once');
  await ui.button('Probe').click();
  await send.click();
  await expect(ui.panel.getByText('The tool has left the page')).toBeVisible();
  expect(await runsOn(page)).toEqual(['pay', 'slow', 'once']);
});

test('without a screen, only read-only and allowed tools are probed', async ({ reactApp }) => {
  const app = await reactApp('production');
  const storageState = test.info().outputPath('login.json');
  await writeFile(storageState, JSON.stringify(app.storageState));
  const session = await startHeadlessSession({ browserArg: OFFLINE_ARGS, storageState });
  try {
    await session.open(app.url('/'), { wait: 0.3, timeout: 30 });
    const reports = await session.probe({ allowed: [{ tool: 'open_ticket' }] });
    expect(reports.map(({ tool, status, probes }) => [tool, status, probes.length])).toEqual([
      ['search_tickets', 'done', 6],
      ['filter_tickets', 'not-allowed', 0],
      ['open_ticket', ...(reports[2].status === 'done' ? ['done', 5] : ['stopped', 4])],
    ]);
    const { findings } = await session.audit({ mutedRules: [], secrets: {} });
    const accepting = findings
      .filter(({ rule }) => rule === 'invalid-input-accepted')
      .map(({ tool }) => tool);
    expect(accepting.sort()).toEqual(['open_ticket', 'search_tickets']);
  } finally {
    await session.close();
  }
});
