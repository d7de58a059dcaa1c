/** docs/limits.md lists these. */
export const SUITE_LIMITS = {
  /** One site's suites, in characters of compact JSON. */
  siteSize: 30_000_000,
  /** In bytes. UTF-8 takes up to three for a character, and whatever can be stored must come back. */
  fileSize: 100_000_000,
  /** Room for a value of 100 levels inside a step. */
  depth: 120,
  steps: 2_000,
  name: 200,
  /** As long as a document reports its own. */
  address: 2_000,
  /** The texts of one `shows` or `hides`. */
  pageChecks: 100,
  timeMs: 600_000,
} as const;
