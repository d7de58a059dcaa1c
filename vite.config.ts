import { readdirSync } from 'node:fs';
import path from 'node:path';
import { crx } from '@crxjs/vite-plugin';
import { build } from 'rolldown';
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

/** `import code from './x.ts?standalone'` gives x and its imports as one script, for the exported Playwright test. */
const standaloneScripts: Plugin = {
  name: 'standalone-scripts',
  enforce: 'pre',
  async load(id) {
    const [input, query] = id.split('?');
    if (query !== 'standalone') return undefined;
    const { output } = await build({
      input,
      write: false,
      external: [/^node:/, '@playwright/test'],
      treeshake: { moduleSideEffects: false },
      experimental: { attachDebugInfo: 'none' },
    });
    return `export default ${JSON.stringify(output[0].code)};`;
  },
};

export default defineConfig({
  plugins: [crx({ manifest }), watchContentScripts, standaloneScripts],
  build: {
    target: 'chrome150',
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
    modulePreload: { polyfill: false },
    rolldownOptions: { input: { panel: 'src/devtools/panel.html', check: 'src/check/index.html' } },
  },
  worker: { format: 'es' },
});
