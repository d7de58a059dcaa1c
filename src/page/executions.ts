import { returned } from '../core/call.ts';
import { now } from '../core/clock.ts';
import { describeError } from '../core/format.ts';
import { LIMITS } from '../core/limits.ts';
import type { Ending } from '../protocol/hook-reports.ts';
import { type ApiTool, isOwnTool } from '../webmcp/api.ts';
import { observe, quietly, type Trap } from './intercept.ts';
import { isRelaying } from './relay.ts';
import { note, report } from './reporter.ts';
import { describeReturn, describeThrow } from './values.ts';

let lastId = 0;

function inputText(input: unknown): string | undefined {
  const text = typeof input === 'string' ? input : quietly(() => JSON.stringify(input));
  return text !== undefined && text.length <= LIMITS.valueSize ? text : undefined;
}

function observeEnding(run: () => unknown, isNative: boolean, onEnd: (ending: Ending) => void): unknown {
  const onValue = (value: unknown): unknown => {
    const { json, ...ending } = quietly(() => describeReturn(value)) ?? {};
    onEnd(ending);
    // Every caller gets the same from the text, and the browser need not run the page's getters again.
    return isNative ? (json ?? value) : value;
  };
  return observe(run, onValue, (error) => onEnd({ thrown: describeThrow(error) }));
}

/** One run of a script tool's `execute`, whoever asked for it. */
export function watchExecution(
  name: string,
  execute: () => unknown,
  [input, options]: unknown[],
  isNative: boolean,
): unknown {
  const id = ++lastId;
  report({ type: 'started', id, time: now(), name, input: inputText(input) });
  quietly(() =>
    (options as { signal?: AbortSignal } | undefined)?.signal?.addEventListener('abort', () =>
      report({ type: 'aborted', id }),
    ),
  );
  return observeEnding(execute, isNative, (ending) => report({ type: 'ended', id, time: now(), ...ending }));
}

/** `SubmitEvent.respondWith`, whose rejection reason the browser drops. */
export function watchFormResponses(isNative: boolean): Trap {
  return (respondWith, event, args) => {
    const name = quietly(() => Element.prototype.getAttribute.call((event as Event).target, 'toolname'));
    if (!name || args.length === 0 || !Reflect.get(event as Event, 'agentInvoked')) {
      return Reflect.apply(respondWith, event, args);
    }
    report({ type: 'form-responding', name: note(name) });
    const response = observeEnding(
      () => args[0],
      isNative,
      (ending) => report({ type: 'form-responded', name: note(name), ...ending }),
    );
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
  report({ type: 'page-called', id, name });
  const onValue = (value: unknown): unknown => {
    report({ type: 'page-received', id, result: typeof value === 'string' ? returned(value) : undefined });
    return value;
  };
  return observe(run, onValue, (error) =>
    report({ type: 'page-received', id, error: note(describeError(error)) }),
  );
};
