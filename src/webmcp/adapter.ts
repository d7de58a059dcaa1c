import { type Returned, returned } from '../core/call.ts';
import { isJsonObject } from '../core/json.ts';
import { type ApiTool, isOwnTool, type ModelContextApi } from './api.ts';
import { type ListedTool, readTool } from './read-tool.ts';

/** This document's tools, whichever generation of the API is behind them. */
export interface ToolSource {
  list(): Promise<ListedTool[]>;
  /** Calls a tool of the latest list, once. Null is what a form gives when it navigates. */
  call(name: string, input: string, signal: AbortSignal): Promise<Returned | null>;
}

/** Chrome 150 wants JSON text and calls `toString`; later versions want an object and call `toJSON`. */
function nativeArgument(input: string): unknown {
  return { toJSON: () => JSON.parse(input), toString: () => input };
}

/** The style is settled before the call: trying one and then the other could run a tool twice. */
function polyfillArgument(api: ModelContextApi, listed: ApiTool[], input: string): unknown {
  const wantsText =
    api.__isWebMCPPolyfill ||
    api.__isBrowserMcpServer ||
    listed.some((tool) => typeof tool.inputSchema === 'string');
  if (wantsText) return input;
  const value: unknown = JSON.parse(input);
  if (!isJsonObject(value) || Object.hasOwn(value, 'toString')) return value;
  // An unknown polyfill may still hand its argument to JSON.parse.
  return Object.defineProperty(value, 'toString', { value: () => input, configurable: true, writable: true });
}

export function createAdapter(api: ModelContextApi, isNative: boolean): ToolSource {
  let listed: ApiTool[] = [];
  return {
    async list() {
      listed = (await api.getTools()).filter(isOwnTool);
      return listed.map(readTool);
    },
    async call(name, input, signal) {
      // Chrome 160 accepts only the very object that it listed.
      const tool = listed.find((candidate) => candidate.name === name);
      if (!tool) throw new DOMException('The tool is no longer listed.', 'NotFoundError');
      const argument = isNative ? nativeArgument(input) : polyfillArgument(api, listed, input);
      const result = await api.executeTool(tool, argument, { signal });
      if (result === null) return null;
      // Some polyfills pass on the tool's value as it is.
      return returned(typeof result === 'string' ? result : String(JSON.stringify(result)));
    },
  };
}
