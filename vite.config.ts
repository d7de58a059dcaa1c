import { readdirSync } from 'node:fs';
import path from 'node:path';
import { crx } from '@crxjs/vite-plugin';
import { build } from 'rolldown';
import { defineConfig, normalizePath, type Plugin, type Rolldown, build as viteBuild } from 'vite';
import manifest from './manifest.config.ts';
import { EFFECTS_SCRIPTS, PAGE_TEXT_SCRIPT } from './src/protocol/effects.ts';

const license = { fileName: 'THIRD-PARTY-LICENSES.md' };
/** What the test that the extension exports finds where it runs. */
const external = [/^node:/, '@playwright/test'];

const sourceFiles = (): string[] =>
  readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => path.resolve('src', file));

/** crxjs builds content scripts apart from the main graph, so watch mode would miss their sources. */
const watchContentScripts: Plugin = {
  name: 'watch-content-scripts',
  buildStart() {
    for (const file of sourceFiles()) this.addWatchFile(file);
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
      external,
      treeshake: { moduleSideEffects: false },
      experimental: { attachDebugInfo: 'none' },
    });
    return `export default ${JSON.stringify(output[0].code)};`;
  },
};

/** The scripts that panels inject to watch a call's effects. crxjs would make them readable by every page. */
const effectsScripts: Plugin = {
  name: 'effects-scripts',
  async generateBundle() {
    for (const { source, file } of [...EFFECTS_SCRIPTS, PAGE_TEXT_SCRIPT]) {
      const { output } = await build({
        input: source,
        write: false,
        treeshake: { moduleSideEffects: false },
        output: { format: 'iife', minify: true },
      });
      this.emitFile({ type: 'asset', fileName: file, source: output[0].code });
    }
  },
};

/** Vite lists only the main graph's licences, so it is asked again about the scripts that are bundled apart. */
const remainingLicenses: Plugin = {
  name: 'remaining-licenses',
  generateBundle: {
    order: 'post',
    async handler(_options, bundle) {
      const input = [
        ...sourceFiles().filter((file) =>
          /(\.iife|-worker|playwright.(runtime|page-script))\.ts$/.test(file),
        ),
        // json-schema-library ships with a copy of this inside it.
        '@hyperjump/json-schema-formats',
      ];
      const { output } = (await viteBuild({
        configFile: false,
        logLevel: 'warn',
        build: {
          license,
          write: false,
          minify: false,
          rolldownOptions: { input, external, preserveEntrySignatures: 'strict' },
        },
      })) as Rolldown.RolldownOutput;
      const list = bundle[license.fileName] as Rolldown.OutputAsset;
      const more = output.find(({ fileName }) => fileName === license.fileName) as Rolldown.OutputAsset;
      const sections = [list, more].flatMap(({ source }) => String(source).split(/(?=\n## \S+ - \d)/));
      list.source = [...new Set(sections)].join('');
    },
  },
};

/** A chunk of these files, by the end of their paths, and of all that they import and no earlier chunk has. */
const chunkOf = (name: string, files: string[]): Rolldown.CodeSplittingGroup => ({
  name,
  test: (id) => files.some((file) => normalizePath(id).endsWith(`/src/${file}`)),
});

/** Each file costs a panel about 2 ms to load, so what it needs at one moment is gathered. */
const groups = [
  // The service worker shares this one, and has no DOM.
  chunkOf('extension', ['extension/inject.ts', 'protocol/port.ts']),
  chunkOf('app', ['ui/app.tsx', 'extension/tab.ts', 'state/session/panel-session.ts']),
  chunkOf('listed', [
    'ui/tools/advice.tsx',
    'ui/tools/hint-marks.tsx',
    'state/site/site-tools.ts',
    'state/effects/effects.ts',
    'extension/effects.ts',
  ]),
  chunkOf('tool', ['ui/tools/tool-detail.tsx']),
  chunkOf('export', ['ui/parts/masked-export.tsx']),
  chunkOf('auditor', ['state/audit/audit.ts']),
  chunkOf('findings', ['ui/audit/tool-findings.tsx', 'ui/audit/error-count.tsx']),
  chunkOf('suite-runner', ['state/suites/run-suite.ts', 'state/suites/driver.ts']),
];

export default defineConfig({
  plugins: [crx({ manifest }), watchContentScripts, standaloneScripts, effectsScripts, remainingLicenses],
  build: {
    target: 'chrome150',
    license,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: {
        panel: 'src/devtools/panel.html',
        headless: 'src/headless/index.html',
        transfer: 'src/headless/transfer.html',
      },
      output: { codeSplitting: { groups } },
    },
  },
  worker: { format: 'es' },
});
