/** For each call, unless noted. docs/limits.md says what happens past each. */
export const EFFECT_LIMITS = {
  /** How long a call is watched, in milliseconds. */
  time: 60_000,
  mutations: 50_000,
  /** Visible elements in the document. */
  elements: 100_000,
  controls: 2_000,
  changes: 50,
  listDetails: 20,
  textSize: 300,
  messages: 50,
  messageSize: 2_000,
  /** Calls that a document watches at once. */
  calls: 50,
  /** Calls whose reports a panel keeps. */
  reports: 1_000,
} as const;
