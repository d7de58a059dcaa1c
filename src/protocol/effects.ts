import type { PageReport } from '../core/effects/effects.ts';
import type { NetworkRequest } from '../core/model/activity.ts';
import type { CallRecord } from '../core/model/call.ts';

/** What a session needs of the browser to see the effects of calls. */
export interface TabEffects {
  /** Starts a document's watcher, and resolves once it takes calls. */
  watchDocument(documentId: string, events: WatcherEvents, signal: AbortSignal): Promise<WatcherLink>;
  /** What a suite's page checks search in a document. */
  readPageText(documentId: string): Promise<string | undefined>;
  /** Tells how each request is answered, by the id under which it was recorded. */
  watchResponses(onProgress: (id: string, facts: Partial<NetworkRequest>) => void, signal: AbortSignal): void;
}

export interface WatcherEvents {
  onReport(report: PageReport): void;
  onLost(): void;
}

export interface WatcherLink {
  send(command: WatcherCommand): void;
}

/** The scripts that a panel injects into a document once it has tools, by their names in the build. */
export const EFFECTS_SCRIPTS = [
  { file: 'effects/console-watch.js', source: 'src/page/console-watch.iife.ts', world: 'MAIN' },
  { file: 'effects/watcher.js', source: 'src/content/effects/watcher.iife.ts', world: 'ISOLATED' },
] as const;

/** Injected only where a suite checks the page. */
export const PAGE_TEXT_SCRIPT = {
  file: 'effects/page-text.js',
  source: 'src/content/effects/page-text.iife.ts',
};

/** The name of a panel's port to a watcher. Its port to the content script has none. */
export const EFFECTS_PORT = 'effects';

/** From a document's watcher to a panel. */
export type WatcherMessage = 'watching' | PageReport;

/** From a panel to a watcher. `prepare` says that a call may be coming. */
export type WatcherCommand = 'prepare' | HighlightCommand;

/** Without a target, it ends the highlight. */
export interface HighlightCommand {
  target?: number;
  scroll?: boolean;
}

/** To the page's world, with whether to watch. */
export const WATCH_CONSOLE = 'webmcp-inspector/1/watch-console';
/** From the page's world, with a level and a text. The page can forge it. */
export const CONSOLE_MESSAGE = 'webmcp-inspector/1/console-message';

declare global {
  var webmcpPageText: (() => string) | undefined;
  /** Left in the isolated world by the watcher. It takes calls only while a panel is connected to it. */
  var webmcpEffects: { document: Document; onCall?(record: CallRecord): void } | undefined;
}
