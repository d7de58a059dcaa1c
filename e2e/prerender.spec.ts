import { until } from '../src/cli/until.ts';
import { expect, pageWith } from './support/fixtures.ts';
import { Inspector } from './support/inspector.ts';
import { test } from './support/launcher.ts';

// Chromium does not prerender while Playwright is attached, so this attaches only afterwards.
test('a prerendered page takes over the open panel when it becomes the page', async ({ launcher, site }) => {
  site.serve(
    '/next',
    pageWith(`
      const early = document.prerendering;
      add('next', { execute: () => 'prerendered: ' + early });
      document.onprerenderingchange = () => fetch('/activated');
      onload = () => fetch('/prerendered');`),
  );
  const first = pageWith(
    `add('first');
    setInterval(async () => (await fetch('/go')).ok && document.querySelector('a').click(), 100);`,
    '<script type="speculationrules">{"prerender":[{"urls":["/next"]}]}</script><a href="/next">Next</a>',
  );
  const run = launcher.run([site.serve('/', first)]);
  await expect.poll(() => site.requests).toContain(`${site.origin}/prerendered`);
  await run.ready();
  site.serve('/go', '');
  await expect.poll(() => site.requests).toContain(`${site.origin}/activated`);

  const [context] = (await run.connect()).contexts();
  const ui = new Inspector(
    await until('the side panel', () => context.pages().find((page) => page.url().includes('sidepanel'))),
  );
  await ui.expectTools(['next']);
  await ui.run('next');
  await expect(ui.result).toContainText('prerendered: true');
  await ui.show('Calls');
  await expect(ui.entries).toHaveText([/Registered first/, /Registered next/, /^next/]);
});
