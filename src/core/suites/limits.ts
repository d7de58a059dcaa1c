/** docs/suites.md lists these. */
export const SUITE_LIMITS = {
  fileSize: 20_000_000,
  steps: 2_000,
  name: 200,
  timeMs: 600_000,
} as const;
