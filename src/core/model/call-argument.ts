// How `executeTool` wants its input. The adapter calls these functions and the console snippet holds their source,
// so they may use nothing from outside themselves.

type Parse = (text: string) => unknown;

/** Chrome 150 wants JSON text and calls `toString`; later versions want an object and call `toJSON`. */
export function nativeArgument(input: string, parse: Parse): unknown {
  return { toJSON: () => parse(input), toString: () => input };
}

/** The style is settled before the call: trying one and then the other could run a tool twice. */
export function polyfillArgument(
  input: string,
  parse: Parse,
  api: { __isWebMCPPolyfill?: boolean; __isBrowserMcpServer?: boolean },
  tools: readonly { inputSchema?: unknown }[],
): unknown {
  const wantsText =
    api.__isWebMCPPolyfill ||
    api.__isBrowserMcpServer ||
    tools.some((tool) => typeof tool.inputSchema === 'string');
  if (wantsText) return input;
  const value = parse(input);
  if (typeof value !== 'object' || !value || Array.isArray(value) || Object.hasOwn(value, 'toString'))
    return value;
  // An unknown polyfill may still hand its argument to JSON.parse.
  return Object.defineProperty(value, 'toString', { value: () => input, configurable: true, writable: true });
}
