import type { CallRecord, Outcome } from '../../../core/model/call.ts';
import type { CallRequest, FrameCommand, FrameUpdate, WireTool } from '../../../protocol/port.ts';
import type { DocumentEvents, LinkEvents, NavigationEvents, Tab } from '../../../protocol/tab.ts';

export interface FakeDocument {
  /** Every call that has reached it. */
  calls: CallRequest[];
  commands: FrameCommand[];
  send(...updates: FrameUpdate[]): void;
  register(tool: Partial<WireTool>): void;
  answer(request: CallRequest, outcome: Outcome): void;
  /** The port closes, as when the document goes or crashes. */
  disconnect(): void;
  /** Set to answer each call as it comes. */
  onCall?(request: CallRequest): Outcome | undefined;
}

export interface FakeTab extends Tab {
  /** Replaces the top document with one that has these tools. */
  load(tools: Partial<WireTool>[], url?: string): FakeDocument;
  beginNavigation(): void;
}

/** A tab with one frame, whose content script is played by the test. */
export function createFakeTab(): FakeTab {
  const navigationWatchers = new Set<NavigationEvents>();
  let documents: DocumentEvents | undefined;
  let link: LinkEvents | undefined;
  let top = { documentId: 'blank', frameId: 0, url: 'about:blank' };
  let current: FakeDocument | undefined;
  let [loads, revision] = [0, 0];

  function load(tools: Partial<WireTool>[], url = 'https://shop.test/'): FakeDocument {
    const disconnectOld = current?.disconnect;
    top = { documentId: `document ${++loads}`, frameId: 0, url };
    const document: FakeDocument = {
      calls: [],
      commands: [],
      send: (...updates) => events?.onUpdates(updates),
      register(parts) {
        const tool = {
          name: 'act',
          description: 'Acts.',
          kind: 'script',
          reporter: 'browser',
          ...parts,
        } as const;
        document.send({ type: 'tools', updated: [{ ...tool, revision: ++revision }], removed: [] });
      },
      answer({ id, name, input, caller }, outcome) {
        const record: CallRecord = {
          type: 'call',
          id,
          time: Date.now(),
          toolName: name,
          input,
          caller,
          untrusted: false,
          outcome,
        };
        document.send({ type: 'records', records: [record] });
      },
      disconnect: () => events?.onLost(),
    };
    current = document;
    documents?.onListed([top]);
    const events = link;
    disconnectOld?.();
    for (const watcher of navigationWatchers) watcher.onCommitted(top.documentId);
    const identity = { url, origin: new URL(url).origin, name: '', framePath: [] };
    document.send({ type: 'connected', identity, rejections: [], dropped: 0 });
    tools.forEach(document.register);
    document.send({ type: 'status', status: { access: 'ready' } });
    return document;
  }

  function receive(document: FakeDocument, command: FrameCommand): void {
    document.commands.push(command);
    if (command.type === 'refresh')
      queueMicrotask(() => document.send({ type: 'refreshed', id: command.id }));
    if (command.type !== 'call') return;
    document.calls.push(command);
    const outcome = document.onCall?.(command);
    if (outcome) queueMicrotask(() => document.answer(command, outcome));
  }

  return {
    id: 1,
    load,
    beginNavigation() {
      for (const watcher of navigationWatchers) watcher.onBegun(0);
    },
    watchDocuments(events) {
      documents = events;
      return async () => {};
    },
    connect(_, events) {
      const document = current;
      let isConnected = true;
      link = events;
      return {
        get isConnected() {
          return isConnected;
        },
        connect() {},
        send(command) {
          if (isConnected && document) receive(document, command);
          return isConnected;
        },
        close() {
          isConnected = false;
        },
      };
    },
    watchNavigations(events, signal) {
      navigationWatchers.add(events);
      signal.addEventListener('abort', () => navigationWatchers.delete(events));
    },
    watchActivity() {},
    effects: async () => ({
      watchDocument: async () => ({ send() {} }),
      readPageText: async () => '',
      watchResponses() {},
    }),
    joinPanels: () => () => {},
    listScripts: async () => ({
      page: top.url,
      origin: new URL(top.url).origin,
      scripts: [],
      isPartial: false,
    }),
    fetchText: async () => ({ problem: 'the server answered 404' }),
    address: async () => top.url,
    goTo: async (url) => void load([], url),
    evaluate: async () => undefined,
    whenLoaded: async () => top.documentId,
  };
}
