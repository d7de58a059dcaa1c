// Injected into the page's own world of inspected documents that have tools. It must export nothing.
import { consoleText } from '../core/effects/console-text.ts';
import type { ConsoleMessage } from '../core/effects/effects.ts';
import { EFFECT_LIMITS } from '../core/effects/limits.ts';
import { clip } from '../core/effects/split-change.ts';
import { CONSOLE_MESSAGE, WATCH_CONSOLE } from '../protocol/effects.ts';
import { listen, post } from '../protocol/hook-channel.ts';
import { type Method, quietly } from '../webmcp/intercept.ts';

let watching: AbortController | undefined;

function report(level: ConsoleMessage['level'], args: unknown[]): void {
  if (!watching) return;
  quietly(() => post(CONSOLE_MESSAGE, { level, text: clip(consoleText(args), EFFECT_LIMITS.messageSize) }));
}

/** A wrapper becomes the top frame of each message, so it is there only until the signal aborts. */
function wrap(
  name: 'error' | 'warn' | 'assert',
  onCall: (args: unknown[]) => void,
  signal: AbortSignal,
): void {
  const original: unknown = Object.getOwnPropertyDescriptor(console, name)?.value;
  if (typeof original !== 'function') return;
  const wrapper = new Proxy(original as Method, {
    apply(target, receiver, args) {
      // The page may have kept this wrapper, and put its own around it.
      if (!signal.aborted) onCall(args);
      return Reflect.apply(target, receiver, args);
    },
  });
  Reflect.set(console, name, wrapper);
  signal.addEventListener('abort', () => console[name] === wrapper && Reflect.set(console, name, original));
}

function watch(signal: AbortSignal): void {
  wrap('error', (args) => report('error', args), signal);
  wrap('warn', (args) => report('warning', args), signal);
  wrap('assert', ([holds, ...args]) => holds || report('error', ['Assertion failed:', ...args]), signal);
  const onError = ({ error, message }: ErrorEvent): void => report('uncaught', [error ?? message]);
  addEventListener('error', onError, { signal });
  addEventListener('unhandledrejection', ({ reason }) => report('uncaught', ['(in promise)', reason]), {
    signal,
  });
}

// Each panel injects this, and an earlier copy answers.
if (!post(WATCH_CONSOLE, 'present?')) {
  listen(WATCH_CONSOLE, (text) => {
    if (text !== 'true' && text !== 'false') return;
    watching?.abort();
    watching = text === 'true' ? new AbortController() : undefined;
    if (watching) watch(watching.signal);
  });
}
