import { $ } from './dom.js';

export const SCREENS = ['stock', 'orders'];

const listeners = [];
let current = 'stock';

export function onScreenChange(listener) {
  listeners.push(listener);
}

/** Resolves once every listener is done, so that the screen's tools exist by then. */
export async function openScreen(screen) {
  if (screen === current) return;
  current = screen;
  for (const name of SCREENS) {
    $(`#${name}`).hidden = name !== screen;
    $(`nav [value="${name}"]`).ariaCurrent = name === screen ? 'page' : null;
  }
  await Promise.all(listeners.map((listener) => listener(screen)));
}
