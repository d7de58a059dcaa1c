import type { DocumentIdentity } from '../protocol/port.ts';

function framePathOf(frame: Window): number[] {
  const { parent } = frame;
  if (!parent || parent === frame) return [];
  const siblings = Array.from({ length: parent.length }, (_, index) => parent[index]);
  return [...framePathOf(parent), siblings.indexOf(frame)];
}

/** A file's origin reads as opaque, yet its tools run. */
export function documentOrigin(): string {
  return location.protocol === 'file:' ? 'file://' : self.origin;
}

export function documentAddress(): string {
  return location.href.slice(0, 2000);
}

export function identify(): DocumentIdentity {
  const name = frameElement?.getAttribute('title') || window.name || frameElement?.id || '';
  return {
    url: documentAddress(),
    origin: documentOrigin(),
    name: name.slice(0, 60),
    framePath: framePathOf(window),
  };
}

/** The path, with the fragment of a router that keeps its routes there. */
export function currentRoute(): string {
  const { pathname, hash } = location;
  return (/^#!?\//.test(hash) ? pathname + hash.replace(/\?.*/, '') : pathname).slice(0, 2000);
}
