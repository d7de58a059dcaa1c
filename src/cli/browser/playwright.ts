import { createRequire } from 'node:module';

/** An `import` would first have Node search all of Playwright's code for its exports, which adds a third to its load. */
export const loadPlaywright = (): typeof import('playwright') => createRequire(import.meta.url)('playwright');
