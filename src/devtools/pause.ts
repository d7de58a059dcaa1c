import type { Tool } from '../core/model/tool.ts';
import { HOOK_EXECUTE, type HookCommand, TO_HOOK } from '../protocol/hook-channel.ts';

type Breakpoint = (target: unknown) => void;

interface ReactHook {
  memoizedState?: { current?: { name?: unknown; execute?: unknown }; deps?: unknown[] };
  next?: ReactHook;
}

interface Fiber {
  memoizedState?: ReactHook;
  child?: Fiber;
  sibling?: Fiber;
  stateNode: { current: Fiber };
}

const EVENTS = { command: TO_HOOK, execute: HOOK_EXECUTE, end: 'webmcp-inspector/end-pause' };

// The next two functions are sent to the page as text, so they can use nothing from this module.

/**
 * A React hook registers a wrapper of its own, and keeps the app's function in a ref: with the whole definition, or
 * first in the run of refs before the effect that depends on the tool's name.
 */
function findBehindReactHook(name: string): unknown {
  const fibers = [document, ...document.querySelectorAll('*')].flatMap((node) => {
    const key = Object.keys(node).find((one) => one.startsWith('__reactContainer$'));
    return (key && (Reflect.get(node, key) as Fiber | null)?.stateNode.current) || [];
  });
  for (const fiber of fibers) {
    let firstRef: unknown;
    let wasRef = false;
    for (let hook = fiber.memoizedState; hook && 'memoizedState' in Object(hook); hook = hook.next) {
      const { current, deps } = hook.memoizedState ?? {};
      const isRef = 'current' in Object(hook.memoizedState);
      if (current?.name === name && typeof current.execute === 'function') return current.execute;
      if (isRef && !wasRef) firstRef = current;
      if (Array.isArray(deps) && deps[0] === name && typeof firstRef === 'function') return firstRef;
      wasRef = isRef;
    }
    for (const next of [fiber.child, fiber.sibling]) if (next) fibers.push(next);
  }
  return undefined;
}

function breakOnExecute(
  [debug, undebug]: [Breakpoint, Breakpoint],
  findOwnCode: typeof findBehindReactHook,
  name: string,
  events: typeof EVENTS,
): void {
  let target: unknown;
  const send = (command: HookCommand): boolean =>
    performance.dispatchEvent(new CustomEvent(events.command, { detail: JSON.stringify(command) }));
  const onExecute = (event: Event): void => {
    target = (event as CustomEvent).detail;
    try {
      target = findOwnCode(name) ?? target;
    } finally {
      debug(target);
    }
  };
  const onEnd = (): void => {
    performance.removeEventListener(events.execute, onExecute);
    send({ type: 'await-execution' });
    if (target) undebug(target);
  };
  performance.addEventListener(events.execute, onExecute, { once: true });
  performance.addEventListener(events.end, onEnd, { once: true });
  send({ type: 'await-execution', name });
}

function evaluate(code: string, { frame }: Tool): Promise<string | undefined> {
  const where = frame.frameId === 0 ? {} : { frameURL: frame.url };
  return new Promise((resolve) =>
    chrome.devtools.inspectedWindow.eval(code, where, (_, error) =>
      resolve(error?.value ?? error?.description),
    ),
  );
}

/** Keeps a breakpoint on the tool's code during `run`. The console's `debug()` sets it, which needs no permission. */
export async function pauseIn(tool: Tool, run: () => Promise<unknown>): Promise<void> {
  const values = [tool.name, EVENTS].map((value) => JSON.stringify(value));
  // A page's own `debug` would hide the console's.
  const code = `if (!/Command Line API|native code/.test(debug)) throw 'The page has a global named debug.';
    (${breakOnExecute})([debug, undebug], ${findBehindReactHook}, ${values})`;
  const problem = await evaluate(code, tool);
  if (problem) throw new Error(problem);
  try {
    await run();
  } finally {
    await evaluate(`performance.dispatchEvent(new Event('${EVENTS.end}'))`, tool);
  }
}
