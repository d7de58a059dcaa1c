/** A `getTools()` entry of any generation. Chrome 160's are class instances, so read fields by name. */
export interface ApiTool {
  name: string;
  title?: string;
  description?: string;
  /** JSON text in Chrome 150; null when missing in Chrome 160. */
  inputSchema?: unknown;
  outputSchema?: unknown;
  annotations?: Record<string, unknown> | null;
  /** The owner until Chrome 160. */
  window?: Window;
  /** The owner from Chrome 160; null once its document is gone. */
  source?: Window | null;
}

/** `document.modelContext`, as far as the inspector uses it. A polyfill may lack any part. */
export interface ModelContextApi extends EventTarget {
  getTools(): Promise<ApiTool[]>;
  executeTool(tool: ApiTool, input: unknown, options: { signal: AbortSignal }): Promise<unknown>;
  __isWebMCPPolyfill?: boolean;
  __isBrowserMcpServer?: boolean;
}

declare global {
  interface Document {
    readonly modelContext?: ModelContextApi;
    readonly featurePolicy?: { allowsFeature(feature: string): boolean };
  }
  interface Navigator {
    readonly modelContext?: ModelContextApi;
  }
}

/** Null once its document is gone. An entry that names no owner is local. */
export function ownerOf({ source, window: owner = window }: ApiTool): Window | null {
  return source === undefined ? owner : source;
}

/** A frame also lists the tools of other same-origin frames. */
export function isOwnTool(tool: ApiTool): boolean {
  return ownerOf(tool) === window;
}
