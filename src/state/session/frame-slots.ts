import type { DocumentIdentity } from '../../protocol/port.ts';

export interface FrameSlots {
  /** `inUse` are the slots of the other frames that are there now. */
  slotFor(frameId: number, identity: DocumentIdentity, inUse: ReadonlySet<string>): string;
  /** Frame ids mean nothing on the next page. */
  newPage(): void;
}

/**
 * Names frames so that each is known again after it or the page reloads. A frame's index will not do,
 * since a banner that comes and goes shifts it; it only settles between frames that are otherwise alike.
 */
export function createFrameSlots(): FrameSlots {
  const byFrame = new Map<string, string>();
  const amongAlike = new Map<string, string>();

  function freshSlot({ origin, name, url, framePath }: DocumentIdentity, inUse: ReadonlySet<string>): string {
    const kind = `${origin} ${name || (url.startsWith('blob:') ? 'blob' : URL.parse(url)?.pathname)}`;
    const position = `${kind} ${framePath.join('.')}`;
    let slot = amongAlike.get(position) ?? kind;
    for (let ordinal = 2; inUse.has(slot); ordinal++) slot = `${kind} #${ordinal}`;
    amongAlike.set(position, slot);
    return slot;
  }

  return {
    slotFor(frameId, identity, inUse) {
      if (frameId === 0) return identity.origin;
      const frame = `${frameId} ${identity.origin}`;
      const slot = byFrame.get(frame) ?? freshSlot(identity, inUse);
      byFrame.set(frame, slot);
      return slot;
    },
    newPage: () => byFrame.clear(),
  };
}
