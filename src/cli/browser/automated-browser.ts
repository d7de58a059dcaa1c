import type { BrowserContext, CDPSession } from 'playwright';
import { ensureBrowser } from './ensure-browser.ts';
import { explainFailedStart } from './failed-start.ts';
import {
  ALLOW_LOADING_EXTENSIONS,
  IS_ROOT,
  NO_BACK_FORWARD_CACHE,
  WEBMCP_FEATURE,
  withFeatures,
} from './flags.ts';
import { loadPlaywright } from './playwright.ts';

// Our --enable-features replaces Playwright's, so its features are repeated here.
const PLAYWRIGHT_FEATURES = ['CDPScreenshotNewSurface', 'SkipListAccountsWithoutGaiaCookies'];

// Likewise for --disable-features. These are the ones of Playwright's that bear on a page.
const PLAYWRIGHT_DISABLED_FEATURES =
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,' +
  'LensOverlay,MediaRouter,PaintHolding,ThirdPartyStoragePartitioning,AvoidCorsURLLoaderRestartOnRedirect,' +
  'TcpPortRandomizationWin,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch,' +
  'msForceBrowserSignIn,msEdgeUpdateLaunchServicesPreferredVersion';

/** For a browser that nobody sees: no pages preloaded for its toolbar, and no emulated GPU to draw its window. */
export const UNATTENDED_ARGS = [
  `--disable-features=${PLAYWRIGHT_DISABLED_FEATURES},WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI`,
  '--disable-gpu-compositing',
];

const START_TIMEOUT_MS = 30_000;

export interface AutomatedBrowserOptions {
  /** The profile folder. By default a temporary one, removed on close. */
  profile?: string;
  headless?: boolean;
  webmcp?: boolean;
  backForwardCache?: boolean;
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
  backForwardCache = false,
  args = [],
}: AutomatedBrowserOptions = {}): Promise<AutomatedBrowser> {
  const features = webmcp ? [...PLAYWRIGHT_FEATURES, WEBMCP_FEATURE] : PLAYWRIGHT_FEATURES;
  const context = await loadPlaywright()
    .chromium.launchPersistentContext(profile, {
      executablePath: ensureBrowser(),
      headless,
      // Some policies leave the browser running, but silent.
      timeout: START_TIMEOUT_MS,
      chromiumSandbox: !IS_ROOT,
      // An emulated viewport would be forced on the side panel and on DevTools too.
      viewport: null,
      colorScheme: null,
      ignoreDefaultArgs: ['--disable-extensions', ...(backForwardCache ? [NO_BACK_FORWARD_CACHE] : [])],
      args: withFeatures([ALLOW_LOADING_EXTENSIONS, ...args], features),
    })
    .catch((error: Error) => explainFailedStart(error, args));
  const browser = context.browser();
  if (!browser) throw new Error('Playwright gave no browser for the persistent context.');
  return { context, cdp: await browser.newBrowserCDPSession() };
}
