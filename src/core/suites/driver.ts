import type { Json } from '../json/json.ts';
import type { ToolDefinition } from '../model/tool.ts';
import type { Mismatch } from './match.ts';
import type { CallResponse } from './result.ts';
import type { Located } from './target.ts';

export interface Target extends Located {
  definition: ToolDefinition;
  untrusted: boolean;
  /** A form that a person has to submit. */
  waitsForPerson: boolean;
}

export interface CallControls {
  /** Withdraws the question, or cancels the call. */
  signal: AbortSignal;
  /** The deadline counts from here, so a question can stay open for any time. */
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
  /** Rejects if matching takes too long. */
  match(expected: Json, actual: Json): Promise<Mismatch[]>;
  /** Says what could not be inspected, where that may be why a tool is missing. */
  blindSpots?(): string;
}
