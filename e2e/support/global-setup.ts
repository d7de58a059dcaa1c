import { ensureBrowser } from '../../src/cli/browser/ensure-browser.ts';

/** Runs once, so that parallel workers never race to install a browser. */
export default function globalSetup(): void {
  ensureBrowser();
}
