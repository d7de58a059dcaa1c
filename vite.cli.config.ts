import { defineConfig } from 'vite';
import packageJson from './package.json' with { type: 'json' };

export default defineConfig({
  publicDir: false,
  // What the command shares with the extension is bundled, so it can stay in devDependencies.
  ssr: { noExternal: true, external: Object.keys(packageJson.dependencies) },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'build/cli',
    target: 'node26',
    // paths.ts finds the extension from its own place, so no chunk may go in a subfolder.
    rolldownOptions: { output: { chunkFileNames: '[name].js' } },
  },
});
