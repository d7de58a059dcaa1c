import type { JsonObject } from '../core/json/json.ts';
import { type Returned, returned } from '../core/model/call.ts';
import { describeError } from '../core/text/format.ts';
import { createAdapter, type ToolSource } from '../webmcp/adapter.ts';
import { attributeOf, lightForms } from '../webmcp/forms.ts';
import { identify } from '../webmcp/identity.ts';
import { intercept } from '../webmcp/intercept.ts';
import { isHintUnknown } from '../webmcp/read-tool.ts';
import { serializeReturn } from '../webmcp/values.ts';
import { followWaits } from '../webmcp/waits.ts';
import type { FrameTool } from './page-api.ts';

interface Definition {
  name: string;
  annotations?: JsonObject;
  execute(...input: unknown[]): unknown;
}

const declared = new Map<string, JsonObject>();
const thrown = new Map<string, string>();
/** The browser's answer can be lost with a page that the tool has sent elsewhere, so the tool's own is taken. */
const earlyResults = new Map<string, (text: string | undefined) => void>();
const Native = Reflect.get(globalThis, 'ModelContext');
let source: ToolSource | undefined;
let controller = new AbortController();
let isLeaving = false;

// The browser drops hints that it does not know, and the message of an error that a tool throws.
if (Native) {
  const register = Native.prototype.registerTool;
  Native.prototype.registerTool = function (tool: Definition, ...rest: unknown[]): unknown {
    if (typeof tool?.execute !== 'function') return register.call(this, tool, ...rest);
    const hints = Object.entries(tool.annotations ?? {}).filter(([, value]) => value);
    // A second registration may be rejected, so it can add hints but not take any away.
    declared.set(tool.name, {
      ...declared.get(tool.name),
      ...Object.fromEntries(hints.map(([key]) => [key, true])),
    });
    async function execute(...input: unknown[]): Promise<unknown> {
      try {
        const value = await Reflect.apply(tool.execute, undefined, input);
        if (isLeaving) earlyResults.get(tool.name)?.(serializeReturn(value).text);
        return value;
      } catch (error) {
        thrown.set(tool.name, describeError(error));
        throw error;
      }
    }
    const standIn = new Proxy(
      {},
      { get: (_, key) => (key === 'execute' ? execute : Reflect.get(tool, key)) },
    );
    return register.call(this, standIn, ...rest);
  };
}

const waits = followWaits();
const watchWaits = (): void => Native && intercept(Native.prototype, 'waitForToolsUntil', waits.trap);
watchWaits();
// A script of the page can supply this one method.
document.addEventListener('load', watchWaits, true);

const stay = (): void => {
  isLeaving = false;
};
navigation.addEventListener('navigate', ({ destination, downloadRequest }) => {
  isLeaving ||= !destination.sameDocument && downloadRequest === null;
});
navigation.addEventListener('navigatesuccess', stay);
navigation.addEventListener('navigateerror', stay);
addEventListener('pageshow', ({ persisted }) => persisted && stay());

async function list(): Promise<FrameTool[]> {
  const api = document.modelContext ?? navigator.modelContext;
  if (!api?.getTools || isLeaving) return [];
  const isNative = Native !== undefined && api instanceof Native;
  source = createAdapter(api, isNative);
  const { origin, framePath } = identify();
  return (await source.list()).map((listed) => {
    const annotations = declared.get(listed.name);
    const isScript = annotations !== undefined || listed.annotations !== undefined;
    const form = isScript
      ? undefined
      : lightForms().find((one) => attributeOf(one, 'toolname') === listed.name);
    return {
      listed,
      origin,
      framePath: framePath.join('.'),
      declaration: annotations && { annotations, stack: '' },
      hintUnknown: !form && isHintUnknown(listed, { annotations, firstHand: isNative }, !isNative),
      form: form && {
        autoSubmit: attributeOf(form, 'toolautosubmit') !== null,
        isDialog: attributeOf(form, 'method') === 'dialog',
      },
    };
  });
}

globalThis.webmcpSuite = {
  list,
  stay,
  wait: waits.current,
  cancel: () => controller.abort(),
  async call(tool, input) {
    const { name } = tool.listed;
    const isSame = (await list()).some((other) => JSON.stringify(other) === JSON.stringify(tool));
    if (!source || !isSame) {
      return { outcome: { status: 'refused', reason: 'The page replaced the tool.' }, wasOutdated: true };
    }
    controller = new AbortController();
    thrown.delete(name);
    try {
      const early = new Promise<Returned>((resolve) =>
        earlyResults.set(name, (text) => text !== undefined && resolve(returned(text))),
      );
      const outcome = await Promise.race([early, source.call(name, input, controller.signal)]);
      return outcome || !tool.form ? { outcome: outcome ?? returned('null') } : null;
    } catch (error) {
      return { outcome: { status: 'failed', error: describeError(error) }, thrown: thrown.get(name) };
    }
  },
};
