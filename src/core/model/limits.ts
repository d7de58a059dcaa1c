/** Sizes are in UTF-16 units. docs/limits.md says what happens past each limit. */
export const LIMITS = {
  descriptionSize: 100_000,
  schemaSize: 1_000_000,
  jsonDepth: 100,
  /** One call's input or result. Even fully escaped, it fits the 64 MiB of a port message. */
  valueSize: 8_000_000,
  /** An error message, a stack or a form field's value. */
  noteSize: 10_000,
  /** Of what a tool threw: the errors among its causes and members, and the values under each one's other keys. */
  thrown: { errors: 10, values: 100, depth: 4 },
  /** One script or source map, the scripts of a document, and the answers that a session keeps. Waits are in ms. */
  source: { size: 60_000_000, scripts: 3_000, answers: 2_000, wait: 30_000, reportWait: 5_000 },
  toolsPerDocument: 10_000,
  /** What a document passed to `registerTool`, by name, whether or not the tool is still there. */
  declarations: 20_000,
  rejectionsPerDocument: 100,
  /** How long agents wait for a page that calls `waitForToolsUntil`, in milliseconds. */
  toolsWait: 10_000,
  /** Requests and navigations that a panel remembers. */
  activity: 5_000,
  /** Secrets that a panel still masks once their calls have left the timeline. */
  rememberedSecrets: 1_000,
  documentLog: { entries: 2_000, size: 20_000_000 },
  /** What the hook keeps until a panel asks. A call takes up to four reports. */
  hookBacklog: { entries: 8_000, size: 20_000_000 },
  panelLog: { entries: 10_000, size: 60_000_000 },
} as const;
