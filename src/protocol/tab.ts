import type { Navigation, NetworkRequest } from '../core/model/activity.ts';
import type { FrameStatus } from '../core/model/frame.ts';
import type { TabEffects } from './effects.ts';
import type { FrameCommand, FrameUpdate } from './port.ts';

/** All that a session needs of the browser. `extension/tab.ts` is the real one, and unit tests have a fake. */
export interface Tab {
  id: number;
  /** Finds the documents as they come. Gives a function that looks again. */
  watchDocuments(events: DocumentEvents, signal: AbortSignal): () => Promise<void>;
  connect(document: { documentId: string; url: string }, events: LinkEvents): FrameLink;
  watchNavigations(events: NavigationEvents, signal: AbortSignal): void;
  watchActivity(events: ActivityEvents, signal: AbortSignal): void;
  /** Loads what only the effects of calls need. */
  effects(): Promise<TabEffects>;
  /** Joins the other panels on this tab. Gives the function that posts to them. */
  joinPanels<Message>(
    receive: (message: Message) => void,
    signal: AbortSignal,
    topic?: string,
  ): (message: Message) => void;
  /** Both reject if the document is gone. */
  listScripts(documentId: string): Promise<LoadedScripts>;
  /** Fetches from within the document, with its origin's rights. */
  fetchText(documentId: string, request: TextRequest): Promise<FetchedText>;
  address(): Promise<string>;
  goTo(url: string): Promise<void>;
  /** Runs a function in a document's isolated world. It travels as source text. */
  evaluate<Args extends unknown[], Value>(
    documentId: string,
    func: (...args: Args) => Promise<Value>,
    args: Args,
  ): Promise<Value | undefined>;
  /** The id of the top document, once the tab has finished loading or the signal has aborted. */
  whenLoaded(signal: AbortSignal): Promise<string | undefined>;
}

export interface TabDocument {
  documentId: string;
  frameId: number;
  url?: string;
  /** The browser shows an error page here. */
  errorOccurred?: boolean;
}

export interface DocumentEvents {
  /** The document is, or just was, live in the tab. May repeat. */
  onFound(document: TabDocument): void;
  /** All the documents that the browser lists for the tab, which leaves out blob: frames. */
  onListed(documents: TabDocument[]): void;
  onFailure(detail: string): void;
}

/** The connection to one document's content script. */
export interface FrameLink {
  readonly isConnected: boolean;
  /** Tries again unless connected. For when the document has just shown a sign of life. */
  connect(): void;
  /** Returns false if the command was not sent. */
  send(command: FrameCommand): boolean;
  close(): void;
}

export interface LinkEvents {
  onUpdates(updates: FrameUpdate[]): void;
  onUnreachable(status: FrameStatus): void;
  /** A connection that worked has ended: the document is gone, cached or crashed. */
  onLost(): void;
}

export interface NavigationEvents {
  onBegun(frameId: number): void;
  /** The frame's navigation was aborted, or became a download, so its document stays. */
  onCancelled(frameId: number): void;
  /** The document is new, or back from the back/forward cache. */
  onCommitted(documentId: string): void;
}

export type DestinationReader = () => Promise<Pick<Navigation, 'jsonLd' | 'httpStatus'>>;

export interface ActivityEvents {
  onRequest(request: NetworkRequest): void;
  /** Of a frame, or of a new tab that this one opened. */
  onNavigation(navigation: Navigation, readDestination: DestinationReader): void;
  /** All those that have begun, and have neither arrived nor failed. */
  onUnderWay(navigations: Navigation[]): void;
}

export interface LoadedScripts {
  /** The address that the document was loaded from, which is that of its inline scripts. */
  page: string;
  origin: string;
  scripts: string[];
  /** The browser's record of requests is full, so there may be more. */
  isPartial: boolean;
}

export interface TextRequest {
  url: string;
  /** `cached` is answered from the browser's cache or not at all. */
  kind: 'script' | 'map' | 'cached';
  /** The request is cancelled before its body, and the text is empty. */
  onlyHeaders?: boolean;
}

export type FetchedText = { text: string; type: string; mapHeader?: string } | { problem: string };
