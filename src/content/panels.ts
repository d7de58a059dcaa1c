import { LIMITS } from '../core/model/limits.ts';
import { sizeOfRecord } from '../core/model/timeline.ts';
import type { FrameCommand, FrameUpdate, WireTool } from '../protocol/port.ts';

export interface Panels {
  readonly count: number;
  accept(port: chrome.runtime.Port): void;
  broadcast(update: FrameUpdate): void;
  /** For when the browser has closed the ports without telling this end. */
  forgetAll(): void;
}

interface PanelEvents {
  /** Gives the whole state, for the panel that has just connected. */
  onConnect(): FrameUpdate;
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

/** Splits an update that might not fit a port message. The status comes last, once the list is whole. */
function split({ status, tools = [], records = [], ...rest }: FrameUpdate): FrameUpdate[] {
  const toolBatches = inBatches(tools, sizeOfTool);
  const recordBatches = inBatches(records, sizeOfRecord);
  if (toolBatches.length <= 1 && recordBatches.length <= 1) return [{ ...rest, status, tools, records }];
  return [
    rest,
    ...toolBatches.map((tools) => ({ tools })),
    ...recordBatches.map((records) => ({ records })),
    { status },
  ];
}

/** The panels that are connected to this document. */
export function createPanels({ onConnect, onCommand, onLastGone }: PanelEvents): Panels {
  const ports = new Set<chrome.runtime.Port>();

  const drop = (port: chrome.runtime.Port): void => {
    if (ports.delete(port) && ports.size === 0) onLastGone();
  };

  const sendTo = (port: chrome.runtime.Port, parts: FrameUpdate[]): void => {
    try {
      for (const part of parts) port.postMessage(part);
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
    sendTo(port, split(state));
  };

  return {
    get count() {
      return ports.size;
    },
    accept,
    broadcast(update) {
      if (ports.size === 0) return;
      const parts = split(update);
      for (const port of ports) sendTo(port, parts);
    },
    forgetAll: () => ports.forEach(drop),
  };
}
