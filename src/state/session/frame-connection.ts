import { batch } from '@preact/signals';
import type { Frame, FrameStatus } from '../../core/model/frame.ts';
import { frameLabel } from '../../core/model/frame-label.ts';
import type { FrameInfo } from '../../core/model/tool.ts';
import type { DocumentIdentity, FrameUpdate } from '../../protocol/port.ts';
import type { FrameLink, Tab, TabDocument } from '../../protocol/tab.ts';
import { applyUpdate } from './apply-update.ts';

export interface FrameConnection {
  link: FrameLink;
  readonly frame: Frame;
  /** Resolves once the document has read its tools again, or is out of reach. */
  refresh(): Promise<void>;
  close(): void;
}

export interface ConnectionEvents {
  slotFor(identity: DocumentIdentity): string;
  onChanged(): void;
  onUpdate(update: FrameUpdate, frame: Frame, info: FrameInfo): void;
  /** Asks the browser which documents there are, and closes the connections of those that have gone. */
  lookAgain(): Promise<void>;
  onLost(): void;
}

function errorPageStatus(frameId: number): FrameStatus {
  return frameId === 0
    ? { access: 'disconnected', detail: 'The page failed to load.' }
    : { access: 'frame-failed' };
}

/** Keeps one document's frame true to what its content script says. */
export function connectFrame(tab: Tab, found: TabDocument, events: ConnectionEvents): FrameConnection {
  const { documentId, frameId, url = '', errorOccurred } = found;
  const label = frameLabel({ url, name: '', framePath: frameId === 0 ? [] : [0] });
  const origin = URL.canParse(url) ? new URL(url).origin : 'null';
  const refreshes = new Map<string, () => void>();
  let info: FrameInfo = { documentId, frameId, url, origin, label, framePath: '', slot: documentId };
  let frame: Frame = { ...info, access: 'connecting', tools: [], forms: [], rejections: [] };

  function receive(update: FrameUpdate): void {
    if (update.type === 'connected') {
      const { identity } = update;
      const framePath = identity.framePath.join('.');
      const slot = events.slotFor(identity);
      info = {
        ...info,
        url: identity.url,
        origin: identity.origin,
        label: frameLabel(identity),
        framePath,
        slot,
      };
    }
    const before = frame;
    frame = applyUpdate(before, update, info);
    if (frame !== before) events.onChanged();
    events.onUpdate(update, frame, info);
    if (update.type === 'refreshed') refreshes.get(update.id)?.();
  }

  const link = tab.connect(info, {
    onUpdates: (updates) => batch(() => updates.forEach(receive)),
    async onUnreachable(status) {
      // Most often the document has only been replaced, which is no fault to show.
      await events.lookAgain();
      if (link.isConnected) return;
      frame = { ...frame, ...(errorOccurred ? errorPageStatus(frameId) : status) };
      events.onChanged();
    },
    onLost: events.onLost,
  });

  return {
    link,
    get frame() {
      return frame;
    },
    async refresh() {
      const id = crypto.randomUUID();
      if (link.send({ type: 'refresh', id })) await new Promise<void>((done) => refreshes.set(id, done));
      refreshes.delete(id);
    },
    close() {
      for (const done of refreshes.values()) done();
      link.close();
    },
  };
}
