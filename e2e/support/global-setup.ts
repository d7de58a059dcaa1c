import { ensureBrowser } from '../../src/cli/ensure-browser.ts';

/** Runs once, so that parallel workers never race to install a browser. */
export default function globalSetup(): void {
  ensureBrowser();
}
