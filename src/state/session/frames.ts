import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Frame, FrameStatus } from '../../core/model/frame.ts';
import type { Tool } from '../../core/model/tool.ts';
import type { FrameCommand } from '../../protocol/port.ts';
import type { Tab, TabDocument } from '../../protocol/tab.ts';
import { type ConnectionEvents, connectFrame, type FrameConnection } from './frame-connection.ts';
import { createFrameSlots } from './frame-slots.ts';

export interface Frames {
  /** The top frame first. */
  all: ReadonlySignal<readonly Frame[]>;
  /** The tab as a whole: its top frame's status, or why there is no top frame. */
  status: ReadonlySignal<FrameStatus>;
  top: ReadonlySignal<Frame | undefined>;
  tools: ReadonlySignal<readonly Tool[]>;
  /** The tool that now stands where one with this key stood, as after a reload. */
  toolByKey(key: string): Tool | undefined;
  send(documentId: string, command: FrameCommand): boolean;
  /** Resolves once `tools` holds what each connected frame had at this call, or later. */
  refresh(): Promise<unknown>;
  reconnect(): void;
}

interface FrameEvents extends Pick<ConnectionEvents, 'onUpdate'> {
  onGone(documentId: string): void;
  onNewPage(): void;
}

/** The browser's list leaves out blob: frames. One that is connected tells by its port when it goes. */
function mayBeBlob({ link, frame: { frameId, url, access } }: FrameConnection): boolean {
  if (frameId === 0 || access === 'disconnected' || access === 'frame-failed') return false;
  return link.isConnected || url === '' || url.startsWith('blob:');
}

/** The frames of one tab and their tools, kept true as documents come and go. */
export function createFrames(tab: Tab, events: FrameEvents, lifetime: AbortSignal): Frames {
  const connections = new Map<string, FrameConnection>();
  const all = signal<readonly Frame[]>([]);
  const withoutTop = signal<FrameStatus>({ access: 'connecting' });
  const slots = createFrameSlots();
  let topDocument: string | undefined;

  function publish(): void {
    all.value = [...connections.values()].map(({ frame }) => frame).sort((a, b) => a.frameId - b.frameId);
  }

  function forget(documentId: string): void {
    connections.get(documentId)?.close();
    if (connections.delete(documentId)) events.onGone(documentId);
  }

  function onFound(found: TabDocument): void {
    const { documentId, frameId } = found;
    const known = connections.get(documentId);
    if (known) {
      if (known.frame.access === 'connecting') known.link.connect();
      return;
    }
    const slotsInUse = (): Set<string> =>
      new Set(all.peek().flatMap((other) => (other.frameId === frameId ? [] : other.slot)));
    const connection = connectFrame(tab, found, {
      slotFor: (identity) => slots.slotFor(frameId, identity, slotsInUse()),
      onChanged: publish,
      onUpdate: events.onUpdate,
      lookAgain: () => lookAgain(),
      onLost() {
        batch(() => {
          forget(documentId);
          publish();
        });
        void lookAgain();
      },
    });
    connections.set(documentId, connection);
    publish();
  }

  function onListed(documents: TabDocument[]): void {
    const top = documents.find(({ frameId }) => frameId === 0);
    const isNewPage = top !== undefined && topDocument !== undefined && top.documentId !== topDocument;
    topDocument = top?.documentId ?? topDocument;
    const listed = new Set(documents.map(({ documentId }) => documentId));
    batch(() => {
      for (const [documentId, connection] of connections) {
        if (!listed.has(documentId) && (isNewPage || !mayBeBlob(connection))) forget(documentId);
      }
      if (isNewPage) {
        slots.newPage();
        events.onNewPage();
      }
      withoutTop.value = { access: top ? 'connecting' : 'restricted' };
      documents.forEach(onFound);
      publish();
    });
  }

  function onFailure(detail: string): void {
    batch(() => {
      [...connections.keys()].forEach(forget);
      withoutTop.value = { access: 'disconnected', detail };
      publish();
    });
  }

  const lookAgain = tab.watchDocuments({ onFound, onListed, onFailure }, lifetime);
  lifetime.addEventListener('abort', () => onFailure('The tab was closed.'));

  const top = computed(() => all.value.find(({ frameId }) => frameId === 0));
  const tools = computed(() => all.value.flatMap((frame) => frame.tools));

  return {
    all,
    top,
    tools,
    status: computed(() => top.value ?? withoutTop.value),
    toolByKey: (key) => tools.value.find((tool) => tool.key === key),
    send: (documentId, command) => connections.get(documentId)?.link.send(command) ?? false,
    refresh: () => Promise.all([...connections.values()].map((connection) => connection.refresh())),
    reconnect() {
      for (const [documentId, { link }] of connections) if (!link.isConnected) forget(documentId);
      void lookAgain();
    },
  };
}
