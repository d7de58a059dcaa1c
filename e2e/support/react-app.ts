import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { SESSION_COOKIE } from '../react-app/backend.ts';
import { APP_FOLDER, type AppServer, serveDevelopment, serveProduction } from '../react-app/serve.ts';
import { test as base, expect } from './fixtures.ts';

export const BUILDS = ['development', 'production'] as const;
export type Build = (typeof BUILDS)[number];

/** The tools of each route, by name. */
export const ROUTE_TOOLS = {
  '/': ['filter_tickets', 'open_ticket', 'search_tickets'],
  '/tickets/T-101': ['add_note', 'open_ticket', 'read_ticket'],
  '/stock': ['list_stock', 'open_ticket', 'set_reorder_level', 'sync_supplier'],
  '/admin': ['export_report', 'get_on_call', 'open_ticket', 'purge_tickets'],
};

/** The help desk in `e2e/react-app`. Files are named from its `src`, such as `Admin.tsx`. */
export class ReactApp {
  constructor(readonly server: AppServer) {}

  url(route = '/'): string {
    return this.server.origin + route;
  }

  /** A login, in the form of Playwright's storage state. */
  get storageState() {
    const scope = { domain: '127.0.0.1', path: '/', expires: -1, httpOnly: true, secure: false };
    return { cookies: [{ ...SESSION_COOKIE, ...scope, sameSite: 'Lax' as const }], origins: [] };
  }

  /** Signs in, and waits for the route to be drawn. */
  async open(page: Page, route = '/'): Promise<void> {
    await page.context().addCookies(this.storageState.cookies);
    await page.goto(this.url(route));
    await page.getByRole('heading').waitFor();
  }

  /** The number of the first line that holds `text`. */
  lineOf(file: string, text: string): number {
    const source = this.#read(file);
    expect(source).toContain(text);
    return source.slice(0, source.indexOf(text)).split('\n').length;
  }

  /** Changes the development server's copy of a file, which hot reload then picks up. */
  async edit(file: string, from: string, to: string): Promise<void> {
    expect(this.server.root, 'only the development build can be edited').not.toBe(APP_FOLDER);
    const source = this.#read(file);
    expect(source).toContain(from);
    await writeFile(
      this.#path(file),
      source.replace(from, () => to),
    );
  }

  #path(file: string): string {
    return path.join(this.server.root, 'src', file);
  }

  #read(file: string): string {
    return readFileSync(this.#path(file), 'utf8');
  }
}

/** `reactApp(build)` starts the app, once in a test for each build. It needs no browser. */
export const test = base.extend<{ reactApp(build: Build): Promise<ReactApp> }>({
  reactApp: async ({ workerFolder }, use, { project }) => {
    const servers: AppServer[] = [];
    await use(async (build) => {
      // Playwright empties its output folder before each run, so a build is never stale.
      const server = await (build === 'development'
        ? serveDevelopment(workerFolder)
        : serveProduction(path.join(project.outputDir, 'react-app')));
      servers.push(server);
      return new ReactApp(server);
    });
    await Promise.all(servers.map((server) => server.close()));
  },
});
