import type { DocumentIdentity } from '../protocol/port.ts';

function placeOf(frame: Window): number[] {
  const { parent } = frame;
  if (!parent || parent === frame) return [];
  const siblings = Array.from({ length: parent.length }, (_, index) => parent[index]);
  return [...placeOf(parent), siblings.indexOf(frame)];
}

export function identify(): DocumentIdentity {
  const name = frameElement?.getAttribute('title') || window.name || frameElement?.id || '';
  return {
    url: location.href.slice(0, 2000),
    origin: self.origin,
    name: name.slice(0, 60),
    place: placeOf(window),
  };
}
