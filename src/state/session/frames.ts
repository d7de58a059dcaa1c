import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Frame, FrameStatus } from '../../core/model/frame.ts';
import { frameLabel } from '../../core/model/frame-label.ts';
import type { FrameInfo, Tool } from '../../core/model/tool.ts';
import type { DocumentIdentity, FrameCommand, FrameUpdate } from '../../protocol/port.ts';
import { applyUpdate } from './apply-update.ts';
import { type TabDocument, watchDocuments } from './documents.ts';
import { type FrameLink, linkFrame } from './frame-link.ts';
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

interface FrameEvents {
  onUpdate(update: FrameUpdate, frame: Frame, info: FrameInfo): void;
  onGone(documentId: string): void;
  onNewPage(): void;
}

interface Tracked {
  link: FrameLink;
  info: FrameInfo;
  frame: Frame;
}

/** The census leaves out blob: frames. One that is connected tells by its port when it goes. */
function mayBeBlob({ link, frame: { frameId, url, access } }: Tracked): boolean {
  if (frameId === 0 || access === 'disconnected') return false;
  return link.isConnected || url === '' || url.startsWith('blob:');
}

/** The frames of one tab and their tools, kept true as documents come and go. */
export function createFrames(tabId: number, events: FrameEvents, lifetime: AbortSignal): Frames {
  const tracked = new Map<string, Tracked>();
  const all = signal<readonly Frame[]>([]);
  const withoutTop = signal<FrameStatus>({ access: 'connecting' });
  const slots = createFrameSlots();
  let topDocument: string | undefined;

  function publish(): void {
    all.value = [...tracked.values()].map(({ frame }) => frame).sort((a, b) => a.frameId - b.frameId);
  }

  function identified(info: FrameInfo, identity: DocumentIdentity): FrameInfo {
    const { url, origin, framePath } = identity;
    const others = tracked.values().filter((other) => other.info.frameId !== info.frameId);
    const slot = slots.slotFor(info.frameId, identity, new Set(others.map((other) => other.info.slot)));
    return { ...info, url, origin, label: frameLabel(identity), framePath: framePath.join('.'), slot };
  }

  function forget(documentId: string): void {
    tracked.get(documentId)?.link.close();
    if (tracked.delete(documentId)) events.onGone(documentId);
  }

  function track({ documentId, frameId, url = '', errorOccurred }: TabDocument): void {
    const known = tracked.get(documentId);
    if (known) {
      if (known.frame.access === 'connecting') known.link.connect();
      return;
    }
    const label = frameLabel({ url, name: '', framePath: frameId === 0 ? [] : [0] });
    const info = {
      documentId,
      frameId,
      url,
      origin: URL.parse(url)?.origin ?? 'null',
      label,
      framePath: '',
      slot: documentId,
    };
    const link = linkFrame(tabId, info, {
      onUpdate: (update) => batch(() => receive(entry, update)),
      onUnreachable(status) {
        const detail = errorOccurred ? 'The page failed to load.' : status.detail;
        entry.frame = { ...entry.frame, access: errorOccurred ? 'disconnected' : status.access, detail };
        publish();
        void lookAgain();
      },
      onLost() {
        batch(() => {
          forget(documentId);
          publish();
        });
        void lookAgain();
      },
    });
    const entry: Tracked = {
      link,
      info,
      frame: { ...info, access: 'connecting', tools: [], forms: [], rejections: [] },
    };
    tracked.set(documentId, entry);
    publish();
  }

  function receive(entry: Tracked, update: FrameUpdate): void {
    if (update.identity) entry.info = identified(entry.info, update.identity);
    const before = entry.frame;
    entry.frame = applyUpdate(before, update, entry.info);
    if (entry.frame !== before) publish();
    events.onUpdate(update, entry.frame, entry.info);
  }

  function onListed(documents: TabDocument[]): void {
    const top = documents.find(({ frameId }) => frameId === 0);
    const isNewPage = top !== undefined && topDocument !== undefined && top.documentId !== topDocument;
    topDocument = top?.documentId ?? topDocument;
    const listed = new Set(documents.map(({ documentId }) => documentId));
    batch(() => {
      for (const [documentId, entry] of tracked) {
        if (!listed.has(documentId) && (isNewPage || !mayBeBlob(entry))) forget(documentId);
      }
      if (isNewPage) {
        slots.newPage();
        events.onNewPage();
      }
      withoutTop.value = { access: top ? 'connecting' : 'restricted' };
      documents.forEach(track);
      publish();
    });
  }

  function onFailure(detail: string): void {
    batch(() => {
      [...tracked.keys()].forEach(forget);
      withoutTop.value = { access: 'disconnected', detail };
      publish();
    });
  }

  const lookAgain = watchDocuments(tabId, { onFound: track, onListed, onFailure }, lifetime);
  lifetime.addEventListener('abort', () => onFailure('The tab was closed.'));

  const top = computed(() => all.value.find(({ frameId }) => frameId === 0));
  const tools = computed(() => all.value.flatMap((frame) => frame.tools));

  return {
    all,
    top,
    tools,
    status: computed(() => top.value ?? withoutTop.value),
    toolByKey: (key) => tools.value.find((tool) => tool.key === key),
    send: (documentId, command) => tracked.get(documentId)?.link.send(command) ?? false,
    refresh: () => Promise.all(tracked.values().map(({ link }) => link.refresh())),
    reconnect() {
      for (const [documentId, { link }] of tracked) if (!link.isConnected) forget(documentId);
      void lookAgain();
    },
  };
}
