import { existsSync } from 'node:fs';
import path from 'node:path';
import type { CDPSession } from 'playwright';
import { EXTENSION_DIR } from '../paths.ts';
import { UserError } from '../user-error.ts';
import { rethrowAsPolicy } from './policies.ts';

export const OLDEST_CHROME = 150;

/** For the service worker to evaluate: true once it has tied the toolbar button to the side panel. */
export const IS_READY = `self.serviceWorker?.state === 'activated' &&
  chrome.sidePanel.getPanelBehavior().then((behavior) => behavior.openPanelOnActionClick)`;

/** A DevTools protocol connection to the browser itself, not to one of its pages. */
export type BrowserConnection = Pick<CDPSession, 'send'>;

export function assertBuilt(folder: string): void {
  if (!existsSync(path.join(folder, 'manifest.json')))
    throw new UserError(`There is no extension in ${folder}. Run "npm run build".`);
}

/** Installs the built extension, or reloads it from disk, and returns its id. */
export async function loadExtension(browser: BrowserConnection, folder = EXTENSION_DIR): Promise<string> {
  assertBuilt(folder);
  const { product } = await browser.send('Browser.getVersion');
  if (Number(/\/(\d+)/.exec(product)?.[1]) < OLDEST_CHROME) {
    throw new UserError(
      `The browser is ${product}. Update it to ${OLDEST_CHROME} or later, or set CHROME_PATH to a newer one.`,
    );
  }
  const { id } = await browser.send('Extensions.loadUnpacked', { path: folder }).catch(rethrowAsPolicy);
  return id;
}

/** Clicks the extension's toolbar button in a tab, named by its target of type `tab`. */
export async function clickToolbarButton(
  browser: BrowserConnection,
  extensionId: string,
  tabTargetId: string,
): Promise<void> {
  await browser.send('Extensions.triggerAction', { id: extensionId, targetId: tabTargetId });
}
