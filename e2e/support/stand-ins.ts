/**
 * Chrome 160's `Tool` objects, for browsers that do not have them: instances with getters on the
 * prototype, `source` for `window`, null for what is missing, and a handle that means one
 * registration and cannot be copied. It stands in front of the native API of the world it runs in.
 */
export const CHROME_160 = `{
  const { getTools, executeTool } = ModelContext.prototype;
  const listed = new WeakMap();
  class Tool {}
  const fields = {
    name: (entry) => entry.name,
    title: (entry) => entry.title,
    description: (entry) => entry.description,
    origin: (entry) => entry.origin,
    source: (entry) => entry.window,
    inputSchema: ({ inputSchema = null }) => (typeof inputSchema === 'string' ? JSON.parse(inputSchema) : inputSchema),
    outputSchema: () => null,
    annotations: (entry) => entry.annotations ?? null,
  };
  for (const [key, read] of Object.entries(fields)) {
    Object.defineProperty(Tool.prototype, key, { enumerable: true, get() { return read(listed.get(this)); } });
  }
  ModelContext.prototype.getTools = async function (options) {
    return (await getTools.call(this, options)).map((entry) => {
      const tool = new Tool();
      listed.set(tool, entry);
      return tool;
    });
  };
  ModelContext.prototype.executeTool = async function (tool, input, options) {
    if (!listed.has(tool)) throw new TypeError("parameter 1 is not of type 'Tool'.");
    if (typeof input !== 'object') throw new TypeError("parameter 2 is not of type 'object'.");
    globalThis.callsThroughStandIn = (globalThis.callsThroughStandIn ?? 0) + 1;
    return executeTool.call(this, listed.get(tool), input, options);
  };
}`;

/** A page's own small polyfill, which keeps only the two older hints and accepts one style of input. */
export const shim = (style: 'text' | 'object'): string => `<script>{
  const asText = ${style === 'text'};
  const tools = new Map();
  document.modelContext = Object.assign(new EventTarget(), {
    registerTool(tool) {
      tools.set(tool.name, { ...tool });
      this.dispatchEvent(new Event('toolchange'));
    },
    getTools: async () => [...tools.values()].map(({ name, description, inputSchema, annotations }) => ({
      name,
      description,
      inputSchema: asText ? JSON.stringify(inputSchema) : inputSchema,
      annotations: annotations && { readOnlyHint: !!annotations.readOnlyHint, untrustedContentHint: !!annotations.untrustedContentHint },
    })),
    async executeTool({ name }, input) {
      if (typeof input !== (asText ? 'string' : 'object')) throw new TypeError('Wrong style of input');
      return tools.get(name).execute(asText ? JSON.parse(input) : input);
    },
  });
}</script>`;
