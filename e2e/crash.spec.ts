// Chromium dies if getTools() reaches it from a page that has just entered the back/forward cache.
import { expect, pageWith, test } from './support/fixtures.ts';

/** `CRASH_ROUNDS=25 npx playwright test crash` is the long form. */
const ROUNDS = Number(process.env.CRASH_ROUNDS ?? 1);

const FRAME = "document.body.append(document.createElement('iframe'))";
const CHURN = `const ticks = new MessageChannel();
  ticks.port1.onmessage = () => {
    controllers.passing?.abort();
    add('passing');
    for (const start = performance.now(); performance.now() - start < 2; );
    ticks.port2.postMessage(0);
  };
  ticks.port2.postMessage(0);`;
const LINK = '<a href="/next">Next</a>';
const FORM = '<form toolname="first" tooldescription="Search"><input name="q"></form>';

const PAGES = {
  'adds a frame on pagehide': pageWith(`add('first'); onpagehide = () => ${FRAME}`, LINK),
  'has a form and adds a frame when hidden': pageWith(
    `document.onvisibilitychange = () => document.hidden && ${FRAME}`,
    LINK + FORM,
  ),
  'adds a frame on the click': pageWith(`add('first'); onclick = () => ${FRAME}`, LINK),
  'registers its first tool on pagehide': pageWith("onpagehide = () => add('parting')", LINK),
  'registers its first tool while the next page loads': pageWith(
    "onbeforeunload = () => void setTimeout(add, performance.timeOrigin % 25, 'parting')",
    LINK,
  ),
  'changes its tools all the time': pageWith(`add('first'); ${CHURN}`, LINK),
  'has a frame that changes its tools all the time': pageWith(
    "add('first')",
    `${LINK}<iframe src="/churn"></iframe>`,
  ),
};

const WAYS_OUT = {
  link: (page) => page.evaluate("document.querySelector('a').click()"),
  'address bar': (page, next) => page.goto(next),
  script: (page, next) => page.evaluate((href) => location.assign(href), next),
  // The browser's own Back, to a page that it has cached, commits faster than any other navigation.
  async Back(page) {
    const cdp = await page.context().newCDPSession(page);
    const { currentIndex, entries } = await cdp.send('Page.getNavigationHistory');
    await cdp.send('Page.navigateToHistoryEntry', { entryId: entries[currentIndex - 1].id });
    await cdp.detach();
  },
};

test.use({ ownBrowser: true });

/** Sites with a strict policy deny the first way out of the cache. */
const STRICT = { 'Permissions-Policy': 'idle-detection=(), unload=(), usb=(), serial=()' };

for (const hasPanel of [false, true]) {
  test(`the browser outlives every way of leaving a page, with ${hasPanel ? 'a' : 'no'} panel open`, async ({
    page,
    site,
    inspect,
  }) => {
    test.setTimeout(90_000 * ROUNDS);
    const arrival = "<script>onpageshow = () => fetch('/arrived', { method: 'POST' })</script>";
    const nexts = [site.origin, site.crossOrigin].map((origin) => site.serve('/next', arrival, { origin }));
    const arrivals = () => site.requests.filter((url) => url.endsWith('/arrived')).length;
    site.serve('/churn', pageWith(CHURN));
    await page.goto(nexts[0]);
    const ui = hasPanel && (await inspect());
    const ways = Object.entries(WAYS_OUT).slice(0, hasPanel ? undefined : 1);
    for (let round = 0, tries = 0; round < ROUNDS; round++) {
      for (const [name, html] of Object.entries(PAGES)) {
        for (const [way, leave] of ways) {
          await test.step(`a page that ${name}, by ${way}`, async () => {
            tries++;
            await page.goto(site.serve('/', html, { headers: tries % 3 ? {} : STRICT }));
            if (ui && /'first'|"first"/.test(html)) await ui.tool('first').waitFor();
            const before = arrivals();
            await leave(page, nexts[(round + tries) % 2]);
            await expect.poll(arrivals, { intervals: [10] }).toBeGreaterThan(before);
            if (ui) await ui.panel.getByText('No tools on this page').waitFor();
          });
        }
      }
    }
    await page.goto(site.serve('/last', '<title>Alive</title>'));
    await expect(page).toHaveTitle('Alive');
  });
}

test('only a page whose tools were listed is kept out of the back/forward cache', async ({
  page,
  site,
  inspect,
}) => {
  const shown = "onpageshow = ({ persisted }) => fetch('/shown?' + persisted, { method: 'POST' });";
  const shows = () => site.requests.filter((url) => url.includes('/shown'));
  async function isRestored(script, { headers = {}, ready = () => {} } = {}) {
    const before = shows().length;
    await page.goto(site.serve(`/${before}`, pageWith(shown + script), { headers }));
    await expect.poll(() => shows().length).toBe(before + 1);
    await ready();
    await page.goto(site.serve('/away', 'Away'));
    await page.evaluate('history.back()');
    await expect.poll(() => shows().length).toBe(before + 2);
    // The server can hear of the return first, and Playwright would take it for the next navigation.
    await expect.poll(() => page.url()).toMatch(/\/\d+$/);
    return shows().at(-1).endsWith('true');
  }
  expect(await isRestored("add('ping')")).toBe(true);
  const ui = await inspect();
  expect(await isRestored('', { ready: () => expect(ui.view).toContainText('No tools on this page') })).toBe(
    true,
  );
  expect(await isRestored("add('open')", { ready: () => ui.expectTools(['open']) })).toBe(false);
  expect(
    await isRestored("add('strict')", { headers: STRICT, ready: () => ui.expectTools(['strict']) }),
  ).toBe(false);
});
