import { type BrowserContext, type CDPSession, chromium } from 'playwright';
import { ALLOW_LOADING_EXTENSIONS, IS_ROOT, WEBMCP_FEATURE } from './browser-flags.ts';
import { ensureBrowser } from './ensure-browser.ts';

// Chromium keeps only the last --enable-features, so Playwright's own are repeated in ours.
const PLAYWRIGHT_FEATURES = ['CDPScreenshotNewSurface', 'SkipListAccountsWithoutGaiaCookies'];
const ENABLE_FEATURES = '--enable-features=';

export interface AutomatedBrowserOptions {
  /** The profile folder. By default a temporary one, removed on close. */
  profile?: string;
  headless?: boolean;
  webmcp?: boolean;
  args?: string[];
}

export interface AutomatedBrowser {
  context: BrowserContext;
  cdp: CDPSession;
}

/** Starts a browser under Playwright's control, ready for `loadExtension`. */
export async function launchAutomatedBrowser({
  profile = '',
  headless = true,
  webmcp = true,
  args = [],
}: AutomatedBrowserOptions = {}): Promise<AutomatedBrowser> {
  const features = [
    ...PLAYWRIGHT_FEATURES,
    ...(webmcp ? [WEBMCP_FEATURE] : []),
    ...args.filter((arg) => arg.startsWith(ENABLE_FEATURES)).map((arg) => arg.slice(ENABLE_FEATURES.length)),
  ];
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: ensureBrowser(),
    headless,
    chromiumSandbox: !IS_ROOT,
    // An emulated viewport would be forced on the side panel and on DevTools too.
    viewport: null,
    colorScheme: null,
    ignoreDefaultArgs: ['--disable-extensions', '--disable-back-forward-cache'],
    args: [ALLOW_LOADING_EXTENSIONS, ...args, ENABLE_FEATURES + features.join(',')],
  });
  const browser = context.browser();
  if (!browser) throw new Error('Playwright gave no browser for the persistent context.');
  return { context, cdp: await browser.newBrowserCDPSession() };
}
