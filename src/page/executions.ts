import { toJson } from '../core/json/json.ts';
import { returned } from '../core/model/call.ts';
import { LIMITS } from '../core/model/limits.ts';
import { returnsUntrustedContent } from '../core/model/tool.ts';
import { describeError } from '../core/text/format.ts';
import { now } from '../core/util/clock.ts';
import type { DeclarationReport, HookReportOf } from '../protocol/hook-reports.ts';
import { type ApiTool, isOwnTool } from '../webmcp/api.ts';
import { onAbort, quietly, type Trap, watchOutcome } from '../webmcp/intercept.ts';
import { describeThrow, summarizeThrow } from '../webmcp/thrown.ts';
import { serializeReturn } from '../webmcp/values.ts';
import { isRelaying } from './relay.ts';
import { isAttached, note, record, recordLazily } from './reporter.ts';

/** In a tab that was open before the extension, the page may have replaced it first. */
const isBrowsersJson = /^function stringify\(\) \{ \[native code\]/.test(`${toJson}`);

let lastId = 0;

function inputText(input: unknown): string | undefined {
  const text = typeof input === 'string' ? input : quietly(() => toJson(input));
  return text !== undefined && text.length <= LIMITS.valueSize ? text : undefined;
}

type EndReport = HookReportOf<'ended' | 'form-responded' | 'page-received'>;

/** Measuring a result waits for a reader, unless that would keep more than the limit alive. */
function recordResult(end: EndReport, text: string | undefined): void {
  if (text === undefined) record(end);
  else if (text.length > LIMITS.valueSize)
    record({ ...end, result: returned(text) }, { size: LIMITS.valueSize });
  else recordLazily({ size: text.length, build: () => ({ ...end, result: returned(text) }) });
}

function watchResult(
  run: () => unknown,
  isNative: boolean,
  subject: { type: 'ended'; id: number } | { type: 'form-responded'; name: string },
): unknown {
  const onValue = (value: unknown): unknown => {
    const { text, returnKind } = quietly(() => serializeReturn(value)) ?? {};
    recordResult({ ...subject, time: now(), returnKind }, text);
    // Every caller gets the same from the text, and the browser need not run the page's getters again.
    return isNative && isBrowsersJson && typeof value === 'object' && value !== null
      ? (text ?? value)
      : value;
  };
  return watchOutcome(run, onValue, (error) =>
    record({ ...subject, time: now(), thrown: isAttached() ? describeThrow(error) : summarizeThrow(error) }),
  );
}

/** One run of a script tool's `execute`, whoever asked for it. */
export function watchExecution(
  declaration: Pick<DeclarationReport, 'name' | 'annotations'> | undefined,
  execute: () => unknown,
  [input, options]: unknown[],
  isNative: boolean,
): unknown {
  const id = ++lastId;
  const { name = '', annotations } = declaration ?? {};
  const untrusted = returnsUntrustedContent({ declaration: { annotations, stack: '' } });
  const text = inputText(input);
  record(
    { type: 'started', id, time: now(), name, input: text, untrusted },
    { isEntry: true, size: text?.length },
  );
  const signal = options && quietly(() => (options as { signal?: unknown }).signal);
  onAbort(signal, () => record({ type: 'aborted', id, time: now() }));
  return watchResult(execute, isNative, { type: 'ended', id });
}

/** `SubmitEvent.respondWith`, whose rejection reason the browser drops. */
export function watchFormResponses(isNative: boolean): Trap {
  return (respondWith, event, args) => {
    const name = quietly(() => Element.prototype.getAttribute.call((event as Event).target, 'toolname'));
    if (!name || args.length === 0 || !Reflect.get(event as Event, 'agentInvoked')) {
      return Reflect.apply(respondWith, event, args);
    }
    record({ type: 'form-responding', name: note(name) });
    const response = watchResult(() => args[0], isNative, { type: 'form-responded', name: note(name) });
    return Reflect.apply(respondWith, event, [response]);
  };
}

/** `executeTool` in the page's world: the only sign of who a caller is. */
export const watchPageCalls: Trap = (executeTool, receiver, args) => {
  const run = (): unknown => Reflect.apply(executeTool, receiver, args);
  const tool = args[0] as ApiTool;
  const name = quietly(() => isOwnTool(tool) && note(tool.name));
  if (!name || isRelaying()) return run();

  const id = ++lastId;
  record({ type: 'page-called', id, time: now(), name });
  const onValue = (value: unknown): unknown => {
    recordResult({ type: 'page-received', id, time: now() }, typeof value === 'string' ? value : undefined);
    return value;
  };
  return watchOutcome(run, onValue, (error) =>
    record({ type: 'page-received', id, time: now(), error: note(describeError(error)) }),
  );
};
