import { readPageText } from '../content/effects/page-text.ts';
import type { JsonObject } from '../core/json/json.ts';
import { type Returned, returned } from '../core/model/call.ts';
import { describeError } from '../core/text/format.ts';
import { createAdapter, type ToolSource } from '../webmcp/adapter.ts';
import { spyOnDefinition } from '../webmcp/definition-spy.ts';
import { attributeOf, createFormFinder, destinationOfForm } from '../webmcp/forms.ts';
import { documentOrigin, identify } from '../webmcp/identity.ts';
import { intercept, quietly, type Trap, watchOutcome } from '../webmcp/intercept.ts';
import { watchLeaving } from '../webmcp/leaving.ts';
import { isHintUnknown } from '../webmcp/read-tool.ts';
import { serializeReturn } from '../webmcp/values.ts';
import { followWaits } from '../webmcp/waits.ts';
import type { FrameTool } from './page-api.ts';

const declared = new Map<string, JsonObject>();
const thrown = new Map<string, string>();
/** The browser's answer can be lost with a page that the tool has sent elsewhere, so the tool's own is taken. */
const earlyResults = new Map<string, (text: string | undefined) => void>();
const Native = Reflect.get(globalThis, 'ModelContext');
let source: ToolSource | undefined;
let controller = new AbortController();
let forms = new Map<string, HTMLFormElement>();
const leaving = watchLeaving();

/** The browser drops hints that it does not know, and the message of an error that a tool throws. */
const watchRegistration: Trap = (register, receiver, args) => {
  const [definition, ...rest] = args;
  if (typeof definition !== 'object' || definition === null) return Reflect.apply(register, receiver, args);
  let name = '';
  const spy = spyOnDefinition(definition, (execute, self, input) =>
    watchOutcome(
      () => Reflect.apply(execute, self, input),
      (value) => {
        if (leaving.since !== undefined) earlyResults.get(name)?.(serializeReturn(value).text);
        return value;
      },
      (error) => thrown.set(name, describeError(error)),
    ),
  );
  const registered = Reflect.apply(register, receiver, [spy.standIn, ...rest]);
  quietly(() => {
    name = String(spy.peek('name'));
    const hints = Object.entries(spy.peek('annotations') ?? {}).filter(([, value]) => value);
    // A second registration may be rejected, so it can add hints but not take any away.
    declared.set(name, { ...declared.get(name), ...Object.fromEntries(hints.map(([key]) => [key, true])) });
  });
  return registered;
};
if (Native) intercept(Native.prototype, 'registerTool', watchRegistration);

const waits = followWaits();
const watchWaits = (): void => Native && intercept(Native.prototype, 'waitForToolsUntil', waits.trap);
watchWaits();
// A script of the page can supply this one method.
document.addEventListener('load', watchWaits, true);

async function list(): Promise<FrameTool[]> {
  const api = document.modelContext ?? navigator.modelContext;
  if (!api?.getTools || leaving.since !== undefined) return [];
  const isNative = Native !== undefined && api instanceof Native;
  source = createAdapter(api, isNative);
  const { origin, framePath } = identify();
  const tools = await source.list();
  const findForm = createFormFinder(({ shadowRoot }) => shadowRoot);
  forms = new Map();
  return tools.map((listed) => {
    const annotations = declared.get(listed.name);
    const form = findForm(listed, { isDeclared: annotations !== undefined });
    if (form) forms.set(listed.name, form);
    return {
      listed,
      origin,
      framePath: framePath.join('.'),
      declaration: annotations && { annotations, stack: '' },
      hintUnknown: !form && isHintUnknown(listed, { annotations, firstHand: isNative }, !isNative),
      kind: form ? 'form' : 'script',
      autoSubmit: form && attributeOf(form, 'toolautosubmit') !== null,
    };
  });
}

globalThis.webmcpSuite = {
  list,
  origin: documentOrigin,
  // The browser's own error page is not the site's.
  readText: () =>
    leaving.since === undefined && location.protocol !== 'chrome-error:' ? readPageText() : undefined,
  isLeaving: () => leaving.since !== undefined,
  stay: leaving.stay,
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
    const form = forms.get(name);
    let closesDialog = false;
    const onSubmit = (event: Event): void => {
      closesDialog =
        form !== undefined && destinationOfForm(form, (event as SubmitEvent).submitter) === 'dialog';
    };
    if (form)
      EventTarget.prototype.addEventListener.call(form, 'submit', onSubmit, { once: true, capture: true });
    try {
      const early = new Promise<Returned>((resolve) =>
        earlyResults.set(name, (text) => text !== undefined && resolve(returned(text))),
      );
      const outcome = await Promise.race([early, source.call(name, input, controller.signal)]);
      if (outcome || !form) return { outcome: outcome ?? returned('null') };
      return closesDialog ? { outcome: { status: 'navigated', target: 'dialog' } } : null;
    } catch (error) {
      return { outcome: { status: 'failed', error: describeError(error) }, thrown: thrown.get(name) };
    }
  },
};
