import { mkdtemp } from 'node:fs/promises';
import path from 'node:path';
import type { Locator, Page } from 'playwright';
import { type AutomatedBrowser, launchAutomatedBrowser } from '../../src/cli/browser/automated-browser.ts';
import { TEST_BROWSER_ARGS, writePreferences } from '../support/browser.ts';
import { Extension } from '../support/extension.ts';
import {
  openDevtools,
  openDevtoolsPanel,
  openSidePanel,
  type Panel,
  type PanelKind,
} from '../support/panels.ts';

/** One inspector, open on one tab, in a browser of its own. */
export interface Subject {
  name: string;
  page: Page;
  /** The element in which it lists tools. */
  root: Locator;
}

export interface Rig extends AutomatedBrowser {
  page: Page;
  extension: Extension;
}

// Side panels and DevTools windows are targets of type "other", which Playwright otherwise ignores.
process.env.PW_CHROMIUM_ATTACH_TO_OTHER = '1';

/** A browser with no extension yet. */
export async function startRig(scratch: string): Promise<Rig> {
  const profile = await mkdtemp(path.join(scratch, 'profile-'));
  await writePreferences(profile, 'undocked');
  const args = [...TEST_BROWSER_ARGS, '--enable-features=DevToolsWebMCPSupport'];
  const { context, cdp } = await launchAutomatedBrowser({ profile, args, backForwardCache: true });
  const page = context.pages()[0] ?? (await context.newPage());
  return { context, cdp, page, extension: new Extension(context, cdp) };
}

export function openPanel({ extension, page }: Rig, kind: PanelKind): Promise<Panel> {
  return kind === 'side' ? openSidePanel(extension, page) : openDevtoolsPanel(extension, page);
}

/** `folder` is an unpacked extension whose toolbar button opens a side panel; ours by default. */
export async function extensionSubject(
  rig: Rig,
  name: string,
  url: string,
  kind: PanelKind,
  folder?: string,
): Promise<Subject> {
  await rig.extension.load(folder);
  await rig.page.goto(url);
  return { name, page: rig.page, root: (await openPanel(rig, kind)).locator('body') };
}

/** DevTools' own Application > WebMCP pane. */
export async function paneSubject({ extension, page }: Rig, url: string): Promise<Subject> {
  await page.goto(url);
  const devtools = await openDevtools(extension, page);
  await devtools.getByRole('tab', { name: 'Application' }).click();
  await devtools.getByRole('treeitem', { name: 'WebMCP' }).click();
  return { name: 'DevTools pane', page, root: devtools.locator('.webmcp-view') };
}
