import type { Page } from '@playwright/test';

/**
 * Chrome 160, for browsers that do not have it. It stands in front of the native API of the world it runs in.
 *
 * - `Tool` instances: getters on the prototype, `source` for `window`, null for what is missing.
 * - A handle means one registration, cannot be copied, and goes stale with it.
 * - `outputSchema` is listed. It travels between the worlds in the title, with the registration's id.
 * - Failures have names of their own.
 * - `waitForToolsUntil`.
 *
 * The event `standin-execute` on the document marks the last moment before the browser looks a handle up.
 */
export const CHROME_160 = `{
  const { registerTool, getTools, executeTool } = ModelContext.prototype;
  const listed = new WeakMap();
  const extras = ({ title }) => (title.startsWith('{') ? JSON.parse(title) : { title });
  class Tool {}
  const fields = {
    name: (entry) => entry.name,
    title: (entry) => extras(entry).title,
    description: (entry) => entry.description,
    origin: (entry) => entry.origin,
    source: (entry) => entry.window,
    inputSchema: ({ inputSchema = null }) => (typeof inputSchema === 'string' ? JSON.parse(inputSchema) : inputSchema),
    outputSchema: (entry) => extras(entry).outputSchema ?? null,
    annotations: (entry) => entry.annotations ?? null,
  };
  for (const [key, read] of Object.entries(fields)) {
    Object.defineProperty(Tool.prototype, key, { enumerable: true, get() { return read(listed.get(this)); } });
  }
  ModelContext.prototype.registerTool = function ({ title = '', outputSchema, ...tool }, options) {
    return registerTool.call(this, { ...tool, title: JSON.stringify({ title, outputSchema, id: Math.random() }) }, options);
  };
  ModelContext.prototype.getTools = async function (options) {
    return (await getTools.call(this, options)).map((entry) => {
      const tool = new Tool();
      listed.set(tool, entry);
      return tool;
    });
  };
  ModelContext.prototype.executeTool = async function (tool, input, options) {
    const entry = listed.get(tool);
    if (!entry) throw new TypeError("parameter 1 is not of type 'Tool'.");
    if (typeof input !== 'object') throw new TypeError("parameter 2 is not of type 'object'.");
    globalThis.callsThroughStandIn = (globalThis.callsThroughStandIn ?? 0) + 1;
    document.dispatchEvent(new Event('standin-execute'));
    if (!(await getTools.call(this)).some(({ name, title }) => name === entry.name && title === entry.title))
      throw new DOMException('The tool was not found.', 'NotFoundError');
    return executeTool.call(this, entry, input, options).catch((error) => {
      throw error.name === 'UnknownError' ? new DOMException('The tool failed.', 'OperationError') : error;
    });
  };
  ModelContext.prototype.waitForToolsUntil = (promise) => void Promise.resolve(promise).catch(() => {});
}`;

/** Runs code in the content scripts' own world of each same-process frame, where a browser's API would differ too. */
export async function inContentWorlds(
  page: Page,
  extensionId: string,
  expression: string,
): Promise<unknown[]> {
  const cdp = await page.context().newCDPSession(page);
  const worlds: number[] = [];
  cdp.on('Runtime.executionContextCreated', ({ context }) => {
    if (context.origin.includes(extensionId)) worlds.push(context.id);
  });
  await cdp.send('Runtime.enable');
  const answers = await Promise.all(
    worlds.map((contextId) => cdp.send('Runtime.evaluate', { contextId, expression })),
  );
  await cdp.detach();
  return answers.map(({ result }) => result.value);
}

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
