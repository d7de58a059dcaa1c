import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, PANELS, pageWith, runsOn, test } from './support/fixtures.ts';

for (const kind of PANELS) {
  test(`${kind} panel: each reason for having no tools has its own cause and remedy`, async ({
    page,
    site,
    inspect,
  }) => {
    await page.goto(site.serve('/', '<p>Nothing'));
    const { panel } = await inspect(kind);
    const state = panel.getByRole('status');
    await expect(state).toContainText(
      /No tools on this page.*registerTool.*moved from navigator\.modelContext/,
    );

    await page.goto(site.serve('/', '<p>Insecure', { origin: site.insecureOrigin }));
    await expect(state).toContainText(/Not a secure context.*HTTPS/);

    await page.goto(site.serve('/policy', '<p>Policy', { headers: { 'Permissions-Policy': 'tools=()' } }));
    await expect(state).toContainText(/Blocked by permissions policy.*Permissions-Policy header/);

    // An origin keeps its first keying for as long as the tab lasts, so this takes a fresh one.
    const headers = { 'Origin-Agent-Cluster': '?0' };
    await page.goto(site.serve('/cluster', '<p>Cluster', { headers, origin: site.crossOrigin }));
    const refuses = await page.evaluate(() =>
      document.modelContext.getTools().then(
        () => false,
        () => true,
      ),
    );
    await expect(state).toContainText(refuses ? /document\.domain.*Origin-Agent-Cluster: \?0/ : 'No tools');

    await page.goto('chrome://version');
    await expect(state).toContainText('Extensions may not inspect this page');
    await page.goto('about:blank');
    await expect(state).toContainText('Extensions may not inspect this page');

    await page.goto('http://unreachable.test/').catch(() => {});
    await expect(state).toContainText(/Not connected.*The page failed to load/);
  });

  test(`${kind} panel: an opaque origin lists its tools and says why they cannot run`, async ({
    page,
    site,
    inspect,
  }) => {
    const headers = { 'Content-Security-Policy': 'sandbox allow-scripts' };
    await page.goto(site.serve('/', pageWith("add('ping')"), { headers }));
    const ui = await inspect(kind);
    await ui.open('ping');
    await expect(ui.view).toContainText(/opaque origin may not run.*allow-same-origin/);
    await ui.run();
    await expect(ui.result).toContainText(/Not run.*sandboxed/);
    expect(await runsOn(page)).toEqual([]);
  });

  test.describe(() => {
    test.use({ webmcp: false });

    test(`${kind} panel: with the flag off, it says which flag`, async ({ page, site, inspect, context }) => {
      await page.goto(site.serve('/', '<p>Nothing'));
      const ui = await inspect(kind);
      await expect(ui.panel.getByRole('status')).toContainText(
        /WebMCP is turned off.*chrome:\/\/flags\/#enable-webmcp-testing/,
      );
      await ui.button('Open the flag').click();
      await expect
        .poll(() => context.pages().map((open) => open.url()))
        .toContain('chrome://flags/#enable-webmcp-testing');
    });
  });
}

test('an open tool does not hide why the next page has none', async ({ page, site, inspect }) => {
  await page.goto(site.serve('/', pageWith("add('ping')")));
  const ui = await inspect();
  await ui.open('ping');
  await page.goto(site.serve('/policy', '<p>Policy', { headers: { 'Permissions-Policy': 'tools=()' } }));
  await expect(ui.panel.getByText('Blocked by permissions policy.', { exact: true })).toBeVisible();
  await page.goto('chrome://version');
  await expect(ui.panel.getByRole('status')).toContainText('Extensions may not inspect this page');
});

test('a local file is not taken for an opaque origin', async ({ page, profile, inspect }) => {
  const file = path.join(profile, 'page.html');
  await writeFile(file, pageWith("add('ping')"));
  await page.goto(pathToFileURL(file).href);
  const ui = await inspect();
  await ui.run('ping');
  await expect(ui.result).toContainText('Returned');
  await expect(ui.view).toContainText('Top page · file://');
});
