import path from 'node:path';
import type { Page } from 'playwright';
import sirv from 'sirv';
import { launchAutomatedBrowser } from '../../../src/cli/browser/automated-browser.ts';
import { serveOnLoopback } from '../../../src/cli/open/loopback.ts';
import { OFFLINE_ARGS } from '../browser.ts';
import type {} from './page.tsx';

/** Runs `use` on a page with nothing but the input form, as wide as the side panel. Needs `npm run build:form-page`. */
export async function withFormPage<Result>(use: (page: Page) => Promise<Result>): Promise<Result> {
  const files = sirv(path.resolve('build/form-page'));
  const { context } = await launchAutomatedBrowser({ args: OFFLINE_ARGS });
  const server = await serveOnLoopback(files);
  try {
    const page = await context.newPage();
    await page.setViewportSize({ width: 360, height: 800 });
    await page.goto(server.origin);
    return await use(page);
  } finally {
    server.close();
    await context.close();
  }
}
