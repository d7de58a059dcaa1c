import { expect, PANELS, pageWith, runsOn, test } from './support/fixtures.ts';

const where = pageWith("add('where', { execute: () => location.href })");

for (const kind of PANELS) {
  test(`${kind} panel: the list follows registration, abort and navigation`, async ({
    page,
    site,
    inspect,
  }) => {
    await page.goto(site.serve('/', pageWith("add('beta'); add('alpha')")));
    const ui = await inspect(kind);
    await ui.expectTools(['alpha', 'beta']);
    await page.evaluate("add('aardvark'); controllers.beta.abort()");
    await ui.expectTools(['aardvark', 'alpha']);
    await page.goto(site.serve('/next', pageWith("add('gamma')"), { origin: site.crossOrigin }));
    await ui.expectTools(['gamma']);
    await page.goto(site.serve('/none', '<p>Nothing'));
    await expect(ui.view).toContainText('No tools on this page');
  });

  test(`${kind} panel: a page back from the back/forward cache lists and runs`, async ({
    page,
    site,
    inspect,
    extension,
  }) => {
    // A page whose tools have been listed is not cached, so this one has none until it is back.
    const script = `onpageshow = ({ persisted }) => persisted && (add('restored'), add('where', { execute: () => location.href }))`;
    // Chromium empties the cache when an extension starts to watch requests, as the panel does at a tab's first tool.
    await page.goto(
      site.serve('/first', pageWith("add('load', { execute: () => fetch('/first').then(() => 'done') })")),
    );
    const ui = await inspect(kind);
    await ui.run('load');
    await expect(ui.effects).toContainText('/first');
    await ui.backToList();
    await page.goto(site.serve('/', pageWith(script)));
    await expect(ui.view).toContainText('No tools on this page');
    await page.goto(site.serve('/away', pageWith("add('away')")));
    await ui.expectTools(['away']);
    await page.evaluate('history.back()');
    await ui.expectTools(['restored', 'where']);
    await ui.run('where');
    await expect(ui.result).toContainText(`${site.origin}/`);
    await expect.poll(() => extension.badgeText(page)).toBe('2');
  });

  test(`${kind} panel: a stopped service worker changes nothing`, async ({
    page,
    site,
    inspect,
    extension,
  }) => {
    await page.goto(site.serve('/', where));
    await extension.stopWorker();
    const ui = await inspect(kind);
    await ui.expectTools(['where']);
    await extension.stopWorker();
    await ui.run('where');
    await expect(ui.result).toContainText(site.origin);
    await page.evaluate("add('later')");
    await ui.backToList();
    await ui.expectTools(['later', 'where']);
  });

  test.describe(() => {
    test.use({ preinstalled: false });

    test(`${kind} panel: a tab from before the extension was installed, then reloaded, works`, async ({
      page,
      site,
      inspect,
      extension,
    }) => {
      const framed = site.serve('/framed', pageWith("add('framed')"), { origin: site.crossOrigin });
      await page.goto(site.serve('/', `${where}<iframe allow="tools" src="${framed}"></iframe>`));
      await extension.load();
      await extension.load();
      const ui = await inspect(kind);
      await ui.expectTools(['where', 'framed']);
      await expect.poll(() => extension.badgeText(page)).toBe('2');
      await ui.run('where');
      await expect(ui.result).toContainText(site.origin);
      expect(await runsOn(page)).toEqual(['where']);
    });
  });
}

test('the side panel follows the active tab, and each tab keeps its own input', async ({
  context,
  page,
  site,
  inspect,
}) => {
  const html = pageWith(`add('where', {
    inputSchema: { type: 'object', properties: { note: { type: 'string' } } },
    execute: () => location.href,
  })`);
  await page.goto(site.serve('/one', html));
  const ui = await inspect();
  const note = ui.panel.getByRole('textbox', { name: /^note/ });
  await ui.open('where');
  await note.fill('first tab');

  const second = await context.newPage();
  await second.goto(site.serve('/two', html));
  await expect(ui.tool('where')).toBeVisible();
  await ui.run('where');
  await expect(ui.result).toContainText('/two');

  await page.bringToFront();
  await expect(note).toHaveValue('first tab');
  await ui.run();
  await expect(ui.result).toContainText('/one');
  expect([await runsOn(page), await runsOn(second)]).toEqual([['where'], ['where']]);
});

test("after a reload, the input is kept and the call goes to the frame's new document", async ({
  page,
  site,
  inspect,
}) => {
  const framed = site.serve(
    '/framed',
    pageWith(`add('born', {
      inputSchema: { type: 'object', properties: { note: { type: 'string' } } },
      execute: ({ note }) => note + ' ' + performance.timeOrigin,
    })`),
  );
  await page.goto(site.serve('/', `<iframe src="${framed}"></iframe>`));
  const ui = await inspect();
  await ui.open('born');
  await ui.panel.getByRole('textbox', { name: /^note/ }).fill('kept');
  await page.goto(site.serve('/other', '<p>Nothing'));
  await expect(ui.view).toContainText('This tool is no longer on the page');
  await page.goto(`${site.origin}/`);
  await expect(ui.view).not.toContainText('no longer on the page');
  await ui.show('Calls');
  await ui.show('Tools');
  await ui.run();
  await expect(ui.result).toContainText(`kept ${await page.frames()[1].evaluate('performance.timeOrigin')}`);
});

test.describe('with no panel open', () => {
  test.use({ sharedSidePanel: false });

  test("the toolbar badge counts the tools of all the tab's frames", async ({ page, site, extension }) => {
    const framed = site.serve('/framed', pageWith("add('a'); add('b')"), { origin: site.crossOrigin });
    const near = site.serve('/near', pageWith("add('c')"));
    await page.goto(
      site.serve(
        '/',
        `${where}<iframe allow="tools" src="${framed}"></iframe><iframe src="${near}"></iframe>`,
      ),
    );
    await expect.poll(() => extension.badgeText(page)).toBe('4');
    await page.evaluate("document.querySelector('iframe').remove()");
    await expect.poll(() => extension.badgeText(page)).toBe('2');
    await page.evaluate("document.querySelector('iframe').remove()");
    await expect.poll(() => extension.badgeText(page)).toBe('1');
    await page.goto(site.serve('/none', '<p>Nothing'));
    await expect.poll(() => extension.badgeText(page)).toBe('');
  });
});
