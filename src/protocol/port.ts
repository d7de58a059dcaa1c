import type { OwnCaller } from '../core/model/call.ts';
import type { FormReport, FrameStatus, ToolsWait } from '../core/model/frame.ts';
import type { HotUpdate } from '../core/model/hot-update.ts';
import type { Departure } from '../core/model/place.ts';
import type { LogRecord, RejectionRecord } from '../core/model/timeline.ts';
import type { PageTool } from '../core/model/tool.ts';

/** Schemas travel as JSON text: it is cheap to compare, and a port cannot refuse it for its depth. */
export interface WireTool extends Omit<PageTool, 'inputSchema' | 'outputSchema'> {
  inputSchema?: string;
  outputSchema?: string;
}

export interface DocumentIdentity {
  url: string;
  origin: string;
  /** The frame's name, or its element's title or id where those can be read. */
  name: string;
  /** Its index in each ancestor; empty for the top frame. */
  framePath: number[];
}

/**
 * From a content script to a panel: the whole state on connecting, and from then on only changes. A message is a
 * list of these, which are applied together.
 */
export type FrameUpdate =
  | {
      type: 'connected';
      identity: DocumentIdentity;
      /** The log may have lost them. Later ones come as records. */
      rejections: RejectionRecord[];
      /** How many records the document has dropped so far. */
      dropped: number;
    }
  /** The document has changed its address, as a single-page app does. */
  | { type: 'address'; url: string; time: number }
  /** The top document has begun a navigation. */
  | ({ type: 'departure' } & Departure)
  | { type: 'tools'; updated: WireTool[]; removed: string[] }
  /** Follows the tools, once their list is whole. */
  | { type: 'status'; status: FrameStatus }
  | { type: 'forms'; forms: FormReport[] }
  | { type: 'hot-updates'; hotUpdates: HotUpdate[] }
  | { type: 'legacy-api' }
  | { type: 'wait'; wait: ToolsWait }
  /** `isReplay`: this is the log as it stood when the panel connected. */
  | { type: 'records'; records: LogRecord[]; isReplay?: boolean }
  /** Answers a `refresh` command, once all that it found has been sent. */
  | { type: 'refreshed'; id: string };

export interface CallRequest {
  type: 'call';
  id: string;
  name: string;
  revision: number;
  /** JSON text. */
  input: string;
  caller: OwnCaller;
}

/** From a panel to a content script. */
export type FrameCommand =
  | CallRequest
  | { type: 'cancel'; id: string }
  | { type: 'highlight'; name: string }
  | { type: 'clear-log' }
  | { type: 'refresh'; id: string };

/**
 * From a content script to the service worker and all panels, when its tool count changes. It is
 * all that a page ever sends unasked, so a page without tools never wakes the worker.
 */
export const TOOLS_ANNOUNCEMENT = 'tools-announcement';

/** What a content script leaves in its isolated world, for injected functions and the other frames of its origin. */
export interface BridgeHandle {
  document: Document;
  toolCount(): number;
  formOf(name: string): HTMLFormElement | undefined;
  /** A tool of this origin has changed. */
  lookForForms(): void;
  /** It reads the list at each change, and so sees whose tools those are. */
  isReading(): boolean;
  /** Another frame's read has shown a tool of this document. */
  onToolFound(): void;
  stop(): void;
}

declare global {
  var webmcpBridge: BridgeHandle | undefined;
}
