import { defineConfig } from 'vite';

export default defineConfig({
  root: import.meta.dirname,
  build: { target: 'chrome150', outDir: '../../../build/form-page', emptyOutDir: true },
  worker: { format: 'es' },
});
