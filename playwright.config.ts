import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  globalSetup: './e2e/support/global-setup.ts',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  // One more than a small machine has cores, since a test spends part of its time waiting.
  workers: 3,
  reporter: 'list',
  // Generous, for a small and busy machine.
  timeout: 90_000,
  expect: { timeout: 20_000 },
});
