import { fromJson, toJson } from '../core/json/json.ts';
import { type Returned, returned } from '../core/model/call.ts';
import { nativeArgument, polyfillArgument } from '../core/model/call-argument.ts';
import { type ApiTool, isOwnTool, type ModelContextApi, ownerOf } from './api.ts';
import { type ListedTool, readTool } from './read-tool.ts';

// The page may use this name for something of its own.
const NativeMap = Map;

/** This document's tools, whichever generation of the API is behind them. */
export interface ToolSource {
  list(): Promise<ListedTool[]>;
  /** Calls a tool of the latest list, once. Null is what a form gives when it navigates. */
  call(name: string, input: string, signal: AbortSignal): Promise<Returned | null>;
}

/** From Chrome 160, the browser has an error of its own for a call that found no tool. Before, it is the general one. */
export function isStaleHandle(error: string): boolean {
  return error.startsWith('NotFoundError');
}

/** `onOtherOwner` gets each other frame whose tools a list has shown. */
export function createAdapter(
  api: ModelContextApi,
  isNative: boolean,
  onOtherOwner?: (owner: Window) => void,
): ToolSource {
  let listed = new NativeMap<string, ApiTool>();
  return {
    async list() {
      const all = await api.getTools();
      const own = all.filter(isOwnTool);
      listed = new NativeMap(own.map((tool) => [tool.name, tool]));
      if (onOtherOwner && own.length < all.length)
        for (const owner of new Set(all.map(ownerOf))) if (owner && owner !== window) onOtherOwner(owner);
      return own.map(readTool);
    },
    async call(name, input, signal) {
      // Chrome 160 accepts only the very object that it listed.
      const tool = listed.get(name);
      if (!tool) throw new DOMException('The tool is no longer listed.', 'NotFoundError');
      const argument = isNative
        ? nativeArgument(input, fromJson)
        : polyfillArgument(input, fromJson, api, [...listed.values()]);
      const result = await api.executeTool(tool, argument, { signal });
      if (result === null) return null;
      // Some polyfills pass on the tool's value as it is.
      return returned(typeof result === 'string' ? result : `${toJson(result)}`);
    },
  };
}

export interface CallEvents {
  onActivated(name: string): void;
  /** `hasSignal`: the browser also aborts a signal that it gave to a script tool. */
  onCancelled(name: string, hasSignal: boolean): void;
}

/** Chrome 150 fires these events on the window, and gives a tool no signal. Later versions fire them on the API. */
export function listenToCalls(api: ModelContextApi, events: CallEvents, signal: AbortSignal): void {
  for (const target of [api, window]) {
    const on = (type: string, handle: (name: string) => void): void =>
      target.addEventListener(
        type,
        (event) => event.isTrusted && handle(`${Reflect.get(event, 'toolName')}`),
        { signal },
      );
    on('toolactivated', events.onActivated);
    on('toolcancel', (name) => events.onCancelled(name, target === api));
  }
}
