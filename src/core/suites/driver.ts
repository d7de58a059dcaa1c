import type { Json } from '../json/json.ts';
import type { ToolDefinition } from '../model/tool.ts';
import type { Mismatch } from './match.ts';
import type { CallResponse } from './result.ts';
import type { ToolLocation } from './target.ts';

export interface Target extends ToolLocation {
  definition: ToolDefinition;
  untrusted: boolean;
  /** A form that a person has to submit. */
  waitsForPerson: boolean;
}

export interface CallControls {
  /** Closes the confirmation, or cancels the call. */
  signal: AbortSignal;
  /** Starts the step's deadline, so that time spent on the confirmation does not count. */
  onSent(callId?: string): void;
}

/** What a run needs of a tab. The panel and an exported Playwright test each have one. */
export interface Driver<Tool extends Target = Target> {
  /** The origin that the suite runs on. */
  site: string;
  /** Asks `pick` as the tools change, until it gives an answer or the signal aborts. */
  watchTools<Picked>(
    pick: (tools: readonly Tool[]) => Picked | undefined,
    signal: AbortSignal,
  ): Promise<Picked | undefined>;
  /** Resolves at once, unless the page has said through `waitForToolsUntil` that more tools are coming. */
  awaitAnnouncedTools(signal: AbortSignal): Promise<void>;
  /** Calls once. Gives the reason instead where the call needed a consent that it did not get. */
  call(tool: Tool, input: Json, controls: CallControls): Promise<CallResponse | { declined: string }>;
  /**
   * Takes the tab to a URL on the site; `clientSide` is a goto step's. Gives the origin that it ended on, or
   * undefined if no page came before the signal aborted.
   */
  goTo(url: string, clientSide: boolean | undefined, signal: AbortSignal): Promise<string | undefined>;
  /** Starts to read what page checks search in each frame, the top page first. One that is leaving gives undefined. */
  readFrames(): Promise<string | undefined>[];
  /** Rejects if matching takes too long. */
  match(expected: Json, actual: Json): Promise<Mismatch[]>;
  /** The secrets of calls outside this run, which a failure must not show either. */
  knownSecrets?(): string[];
  /** Says what could not be inspected, where that may be why a tool is missing. */
  describeUninspected?(): string;
}
