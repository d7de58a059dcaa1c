import { expect } from './support/fixtures.ts';
import { BUILDS, ROUTE_TOOLS, test } from './support/react-app.ts';

for (const build of BUILDS) {
  test(`${build} build: the list follows a React app through its login, routes and hot reload`, async ({
    page,
    reactApp,
    inspect,
  }) => {
    const app = await reactApp(build);
    await page.goto(app.url('/stock'));
    await page.getByRole('button', { name: 'Sign in' }).click();
    await page.getByRole('heading', { name: 'Tickets' }).waitFor();
    const ui = await inspect();
    await ui.expectTools(ROUTE_TOOLS['/']);
    for (const [link, route] of [
      ['T-101', '/tickets/T-101'],
      ['Stock', '/stock'],
      ['Admin', '/admin'],
    ]) {
      await page.getByRole('link', { name: link }).click();
      await ui.expectTools(ROUTE_TOOLS[route]);
    }
    if (build === 'production') return;

    await page.evaluate('window.sameDocument = true');
    await app.edit('Admin.tsx', 'get_on_call', 'get_rota');
    await ui.expectTools(['export_report', 'get_rota', 'open_ticket', 'purge_tickets']);
    expect(await page.evaluate('window.sameDocument')).toBe(true);
  });
}
