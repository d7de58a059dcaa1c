import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts'],
    // Files share their worker and its modules, so a test must undo what it changes in them.
    isolate: false,
    unstubGlobals: true,
    unstubEnvs: true,
    // The property tests take a second each, and many times that on a busy machine.
    testTimeout: 30_000,
  },
});
