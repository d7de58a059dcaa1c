import { isJsonObject, parseJson } from '../core/json/json.ts';
import {
  HOOK_COUNT,
  HOOK_COUNT_CHANGED,
  type HookCount,
  listen,
  sendToHook,
} from '../protocol/hook-channel.ts';

/** Without a hook, as in a frame that may not run scripts, nothing has been seen. */
export const NO_HOOK: HookCount = { tools: 0, hasApi: false, isPartial: true };

/**
 * Gives a function that answers with the hook's count, and asks the hook only if that has changed.
 * `onChange` is called for the first change after each answer.
 */
export function watchHookCount(onChange: () => void, signal: AbortSignal): () => HookCount {
  let count = NO_HOOK;
  let isStale = true;

  function receive(text: string): void {
    const value = parseJson(text);
    if (!isJsonObject(value)) return;
    const tools = Number.isSafeInteger(value.tools) ? Math.max(0, Number(value.tools)) : 0;
    count = { tools, hasApi: value.hasApi === true, isPartial: value.isPartial === true };
  }

  function markStale(): void {
    isStale = true;
    onChange();
  }

  listen(HOOK_COUNT, receive, { signal });
  listen(HOOK_COUNT_CHANGED, markStale, { signal });

  return () => {
    if (isStale) sendToHook({ type: 'count' });
    isStale = false;
    return count;
  };
}
