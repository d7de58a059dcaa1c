/** docs/suites.md lists these. */
export const SUITE_LIMITS = {
  /** One site's suites, in characters of compact JSON. */
  siteSize: 30_000_000,
  /** In bytes. UTF-8 takes up to three for a character, and whatever can be stored must come back. */
  fileSize: 100_000_000,
  /** Room for a value of 100 levels inside a step. */
  depth: 120,
  steps: 2_000,
  name: 200,
  timeMs: 600_000,
} as const;
