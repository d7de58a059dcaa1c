// Runs in the isolated world of every frame. It must export nothing: that would make a global.
import { standBy } from './stand-by.ts';

// A frame keeps its window, and so this global, when it leaves its first blank document.
if (globalThis.webmcpBridge?.document !== document) {
  globalThis.webmcpBridge?.stop();
  globalThis.webmcpBridge = standBy();
}
