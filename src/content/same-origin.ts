import type { BridgeHandle } from '../protocol/port.ts';

type Realm = Window & typeof globalThis;

declare global {
  /** In a root frame: the documents that it listens for. Held weakly, so that a removed frame can be freed. */
  var webmcpSiblings: Set<WeakRef<BridgeHandle>> | undefined;
}

/** A window of another origin shows no prototype. */
const isSameOrigin = (frame: Window): boolean => Object.getPrototypeOf(frame) !== null;

/**
 * The outermost frame of this origin. The browser tells each frame that has touched the API of every change to a
 * tool of its origin, at a cost to the page. So this frame alone listens on behalf of those that have no tools.
 */
export function findRoot(): Window {
  let root: Window = window;
  for (let frame = root; frame.parent && frame.parent !== frame; frame = frame.parent) {
    if (isSameOrigin(frame.parent)) root = frame.parent;
  }
  return root;
}

export function joinRoot(root: Window, handle: BridgeHandle): void {
  const realm = root as Realm;
  realm.webmcpSiblings ??= new realm.Set();
  realm.webmcpSiblings.add(new realm.WeakRef(handle));
}

/** The live documents that have this frame as their root, its own included. */
export function siblings(): BridgeHandle[] {
  return [...(globalThis.webmcpSiblings ?? [])].flatMap((reference) => {
    const handle = reference.deref();
    if (handle?.document.defaultView) return handle;
    globalThis.webmcpSiblings?.delete(reference);
    return [];
  });
}

export function handleOf(frame: Window): BridgeHandle | undefined {
  return isSameOrigin(frame) ? (frame as Realm).webmcpBridge : undefined;
}
