import { readdirSync } from 'node:fs';
import path from 'node:path';
import { crx } from '@crxjs/vite-plugin';
import { defineConfig, type Plugin } from 'vite';
import manifest from './manifest.config.ts';

/** crxjs builds content scripts apart from the main graph, so watch mode would miss their sources. */
const watchContentScripts: Plugin = {
  name: 'watch-content-scripts',
  buildStart() {
    for (const file of readdirSync('src', { recursive: true, encoding: 'utf8' })) {
      if (file.endsWith('.ts')) this.addWatchFile(path.resolve('src', file));
    }
  },
};

export default defineConfig({
  plugins: [crx({ manifest }), watchContentScripts],
  build: {
    target: 'chrome150',
    modulePreload: { polyfill: false },
    rolldownOptions: { input: { panel: 'src/devtools/panel.html' } },
  },
  worker: { format: 'es' },
});
