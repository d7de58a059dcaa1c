import { toJson } from '../core/json/json.ts';

/** From the content script to the hook. */
export type HookCommand =
  /** Answer with a `count`, and signal the next change to it. */
  | { type: 'count' }
  /** The document has a form tool, so watch how forms answer. */
  | { type: 'watch-forms' }
  /** Report everything so far, and from now on as it happens. */
  | { type: 'attach' }
  /** Keep what happens for the next `attach`. */
  | { type: 'detach' }
  /** Look for an API again, and report the declarations that have changed. */
  | { type: 'sync' }
  /** Report uncaught errors, while a form's submit handlers run. */
  | { type: 'watch-uncaught'; isOn: boolean }
  /** From DevTools: post this tool's function when it next runs. Without a name, stop waiting. */
  | { type: 'await-execution'; name?: string }
  | { type: 'list'; id: number }
  | { type: 'call'; id: number; name: string; input: string }
  | { type: 'abort'; id: number };

/** What the hook knows without a read of the list. The page can forge it. */
export interface HookCount {
  /** The script tools that are registered now. */
  tools: number;
  hasApi: boolean;
  /** The hook, or the API, came after the page's first script, so a registration may have gone unseen. */
  isPartial: boolean;
}

// A hook outlives a reload of the extension, so a change to the messages needs new event names.
export const TO_HOOK = 'webmcp-inspector/2/command';
export const FROM_HOOK = 'webmcp-inspector/2/report';
/** The text of the result in the next report. It goes apart, since escaping a large one as JSON is slow. */
export const HOOK_RESULT = 'webmcp-inspector/2/result';
export const HOOK_COUNT = 'webmcp-inspector/2/count';
export const HOOK_COUNT_CHANGED = 'webmcp-inspector/2/count-changed';
export const HOOK_EXECUTE = 'webmcp-inspector/2/execute';
export const HOOK_PRESENCE = 'webmcp-inspector/2/presence';

// Both worlds share this event target, and `document.open()` does not clear its listeners.
// These are taken now because the page may replace them later.
const channel = performance;
const { addEventListener, dispatchEvent } = EventTarget.prototype;
const Message = CustomEvent;

function ignoreToJson(this: Record<string, unknown>, key: string): unknown {
  return this[key];
}

/** Delivers synchronously. Returns whether a listener acknowledged the message. */
export function post(name: string, message: unknown = null): boolean {
  // Some old libraries give every array a toJSON.
  const detail = toJson(message, 'toJSON' in [] ? ignoreToJson : undefined);
  return !dispatchEvent.call(channel, new Message(name, { detail, cancelable: true }));
}

/** Only a text reaches the other world as it is. */
export function postValue(name: string, detail: unknown): void {
  dispatchEvent.call(channel, new Message(name, { detail }));
}

export function listen(
  name: string,
  receive: (text: string) => void,
  options?: AddEventListenerOptions,
): void {
  const listener = (event: Event): void => {
    event.preventDefault();
    const { detail } = event as CustomEvent<unknown>;
    if (typeof detail === 'string') receive(detail);
  };
  addEventListener.call(channel, name, listener, options);
}

export function sendToHook(command: HookCommand): void {
  post(TO_HOOK, command);
}
