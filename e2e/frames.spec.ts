import { serveOnLoopback } from '../src/cli/open/loopback.ts';
import { expect, PANELS, pageWith, test } from './support/fixtures.ts';

const ping = (answer, options = '{}') =>
  pageWith(`add('ping', { execute: () => 'from ${answer}', options: ${options} })`);
const quoted = (html) => html.replaceAll('"', '&quot;');

for (const kind of PANELS) {
  test(`${kind} panel: every kind of frame has its tool listed once, and runs it itself`, async ({
    page,
    site,
    inspect,
  }) => {
    const cross = { origin: site.crossOrigin };
    const frames = `
      <iframe src="${site.serve('/empty', '<p>Nothing here')}"></iframe>
      <iframe name="same" src="${site.serve('/same', ping('same'))}"></iframe>
      <iframe name="private" allow="tools" src="${site.serve('/private', ping('private'), cross)}"></iframe>
      <iframe name="exposed" allow="tools" src="${site.serve('/exposed', ping('exposed', `{ exposedTo: ['${site.origin}'] }`), cross)}"></iframe>
      <iframe name="inline" srcdoc="${quoted(ping('inline'))}"></iframe>`;
    await page.goto(site.serve('/', ping('top') + frames));
    const addBlobFrame = (name) =>
      page.evaluate(
        ([name, html]) => {
          const src = URL.createObjectURL(new Blob([html], { type: 'text/html' }));
          document.body.append(Object.assign(document.createElement('iframe'), { name, src }));
        },
        [name, ping(name)],
      );
    await addBlobFrame('earlyblob');
    const ui = await inspect(kind);
    await expect(ui.tools).toHaveCount(6);
    await addBlobFrame('lateblob');
    await expect(ui.tools).toHaveCount(7);

    await ui.run(ui.tools.first());
    await expect(ui.result).toContainText('from top');
    for (const name of ['same', 'private', 'exposed', 'inline', 'earlyblob', 'lateblob']) {
      await ui.run(ui.tools.filter({ hasText: `in frame ${name},` }));
      await expect(ui.result).toContainText(`from ${name}`);
    }
    const runs = await Promise.all(
      page.frames().map((frame) => frame.evaluate('globalThis.runs?.length ?? 0')),
    );
    expect(runs).toEqual([1, 0, 1, 1, 1, 1, 1, 1]);

    await ui.backToList();
    await page.evaluate(() => {
      for (const frame of document.querySelectorAll('[name$=blob], [name=private]')) frame.remove();
      document.querySelector('[name=same]').src = '/empty';
    });
    await expect(ui.tools).toHaveCount(3);
  });
}

test('form tools are told from script tools, in frames and closed shadow roots too', async ({
  page,
  site,
  inspect,
}) => {
  const form = (name) =>
    `<form toolname="${name}" tooldescription="A form" toolautosubmit><input name="getAttribute"></form>`;
  const script = `add('scripted', { inputSchema: { type: 'object', properties: {}, required: [] } });
    host.attachShadow({ mode: 'closed' }).innerHTML = '${form('shadowed')}'`;
  const framed = site.serve('/form', form('framed'), { origin: site.crossOrigin });
  await page.goto(
    site.serve(
      '/',
      pageWith(
        script,
        `${form('plain')}<div id="host"></div><iframe allow="tools" src="${framed}"></iframe>`,
      ),
    ),
  );
  const ui = await inspect();
  await ui.expectTools(['plain', 'scripted', 'shadowed', 'framed']);
  for (const name of ['plain', 'shadowed', 'framed']) {
    await ui.open(name);
    await expect(ui.view).toContainText('Form tool, submits itself');
  }
  await ui.open('scripted');
  await expect(ui.view).toContainText('Script tool');
});

test('a frame that its parent fills with document.write is inspected', async ({ page, site, inspect }) => {
  await page.goto(site.serve('/', pageWith('')));
  const ui = await inspect();
  await page.evaluate((html) => {
    const { contentDocument } = document.body.appendChild(document.createElement('iframe'));
    contentDocument.open();
    contentDocument.write(html);
    contentDocument.close();
  }, ping('written'));
  await ui.run('ping');
  await expect(ui.result).toContainText('from written');
});

test('a blocked frame is named, not counted as empty', async ({ page, site, inspect }) => {
  const blocked = site.serve('/widget', '<p>Widget', { origin: site.crossOrigin });
  await page.goto(
    site.serve('/', pageWith("add('ping')", `<iframe name="widget" src="${blocked}"></iframe>`)),
  );
  const ui = await inspect();
  await ui.panel.getByText('1 frame blocked or not inspected').click();
  await expect(ui.panel.getByRole('list', { name: 'Missing tools' })).toContainText(
    /widget Blocked by permissions policy.*allow="tools"/,
  );
});

test('a page that reads modelContext on a removed frame lives on', async ({ page, site, inspect }) => {
  const script = `
    for (let round = 0; round < 20; round++) {
      const frame = document.body.appendChild(document.createElement('iframe'));
      const kept = frame.contentDocument;
      frame.remove();
      // Chromium 150 crashes on this read with no extension at all.
      if (!navigator.userAgent.includes('Chrome/150.')) kept.modelContext;
    }
    add('alive', { execute: () => 'still here' })`;
  const ui = await inspect();
  await page.goto(site.serve('/', pageWith(script)));
  await ui.run('alive');
  await expect(ui.result).toContainText('still here');
});

test("a frame stays itself as its siblings come and go, so Run again never reaches another's tool", async ({
  page,
  site,
  inspect,
}) => {
  const framed = site.serve('/framed', pageWith("add('drop', { execute: () => 'from ' + name })"));
  const html = `<iframe name="a" src="${framed}"></iframe><iframe name="b" src="${framed}"></iframe>`;
  await page.goto(site.serve('/', html));
  const ui = await inspect();
  for (const name of ['a', 'b']) {
    await ui.run(ui.tools.filter({ hasText: `in frame ${name},` }));
    await expect(ui.result).toContainText(`from ${name}`);
  }
  await page.goto(site.serve('/', `<iframe name="b" src="${framed}"></iframe>`));
  await expect(ui.button('Run')).toBeEnabled();
  await ui.show('Calls');
  const calls = ui.entries.filter({ hasText: /^drop/ });
  await ui.openEntry(calls.last());
  await expect(ui.button('Run again')).toBeVisible();
  await ui.openEntry(calls.first());
  await expect(ui.view).toContainText('The tool is no longer on the page');
});

test('a page that is still loading lists its tools, and a lazy frame is no obstacle', async ({
  page,
  inspect,
}) => {
  const html = pageWith(
    "add('early')",
    '<iframe loading="lazy" style="margin-top: 9000px" src="/never"></iframe>',
  );
  const server = await serveOnLoopback((_, response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).write(html),
  );
  await page.goto(server.origin, { waitUntil: 'commit' });
  const ui = await inspect();
  await ui.run('early');
  await expect(ui.result).toContainText('Returned');
  await ui.backToList();
  await expect(ui.view).not.toContainText('not inspected');
  expect(await page.evaluate('document.readyState')).toBe('loading');
  server.close();
});

test('blob frames are found although the panel reached them while they were blank', async ({
  page,
  site,
  inspect,
}) => {
  await page.goto(site.serve('/', pageWith("add('top')")));
  const ui = await inspect();
  await ui.expectTools(['top']);
  // A frame whose first load is held stays blank, and the other frame's load has the panel look at it.
  const held = site.hold('/held');
  await page.evaluate(
    (html) => document.body.insertAdjacentHTML('beforeend', html),
    `<iframe name="late" src="${held.url}"></iframe><iframe src="${site.serve('/other', pageWith("add('other')"))}"></iframe>`,
  );
  await ui.expectTools(['top', 'other']);
  await ui.panel.evaluate(async () => {
    const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
    await chrome.scripting.executeScript({
      target: { tabId: tab.id, allFrames: true },
      injectImmediately: true,
      func: () => 0,
    });
  });
  await page.evaluate((html) => {
    document.querySelector('iframe').src = URL.createObjectURL(new Blob([html], { type: 'text/html' }));
  }, pageWith("add('in_blob')"));
  await expect(ui.tools).toHaveCount(3);
});
