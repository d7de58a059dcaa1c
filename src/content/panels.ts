import { LIMITS } from '../core/model/limits.ts';
import { sizeOfRecord } from '../core/model/timeline.ts';
import { type PortMessage, splitLongResults } from '../protocol/long-results.ts';
import type { FrameCommand, FrameUpdate, WireTool } from '../protocol/port.ts';

export interface Panels {
  accept(port: chrome.runtime.Port): void;
  broadcast(updates: FrameUpdate[]): void;
  /** For when the browser has closed the ports without telling this end. */
  forgetAll(): void;
}

interface PanelEvents {
  /** Gives the whole state, for the panel that has just connected. */
  onConnect(): FrameUpdate[];
  onLastGone(): void;
  onCommand(command: FrameCommand): void;
}

function sizeOfTool(tool: WireTool): number {
  const texts = [tool.title, tool.description, tool.inputSchema, tool.outputSchema, tool.declaration?.stack];
  return texts.reduce((size, text) => size + (text?.length ?? 0), 0);
}

function inBatches<Item>(items: Item[], sizeOf: (item: Item) => number): Item[][] {
  const batches: Item[][] = [];
  let room = 0;
  for (const item of items) {
    const size = sizeOf(item);
    if (batches.length === 0 || size > room) {
      batches.push([]);
      room = LIMITS.valueSize;
    }
    batches.at(-1)?.push(item);
    room -= size;
  }
  return batches;
}

function partsOf(update: FrameUpdate): FrameUpdate[] {
  if (update.type === 'records')
    return inBatches(update.records, sizeOfRecord).map((records) => ({ ...update, records }));
  if (update.type !== 'tools' || update.updated.length === 0) return [update];
  return inBatches(update.updated, sizeOfTool).map((updated, index) => ({
    ...update,
    updated,
    removed: index === 0 ? update.removed : [],
  }));
}

/** The updates stay together, unless that might be too large for a port. */
function toMessages(updates: FrameUpdate[]): PortMessage[] {
  const parts = updates.map(partsOf);
  const lists = parts.every(({ length }) => length <= 1) ? [updates] : parts.flat().map((part) => [part]);
  return lists.flatMap(splitLongResults);
}

/** The panels that are connected to this document. */
export function createPanels({ onConnect, onCommand, onLastGone }: PanelEvents): Panels {
  const ports = new Set<chrome.runtime.Port>();

  const drop = (port: chrome.runtime.Port): void => {
    if (ports.delete(port) && ports.size === 0) onLastGone();
  };

  const sendTo = (port: chrome.runtime.Port, messages: PortMessage[]): void => {
    try {
      for (const message of messages) port.postMessage(message);
    } catch {
      // A panel that has missed an update must not go on showing the old state.
      drop(port);
      port.disconnect();
    }
  };

  const accept = (port: chrome.runtime.Port): void => {
    port.onMessage.addListener(onCommand);
    port.onDisconnect.addListener(() => drop(port));
    const state = onConnect();
    ports.add(port);
    sendTo(port, toMessages(state));
  };

  return {
    accept,
    broadcast(updates) {
      if (ports.size === 0 || updates.length === 0) return;
      const messages = toMessages(updates);
      for (const port of ports) sendTo(port, messages);
    },
    forgetAll: () => ports.forEach(drop),
  };
}
