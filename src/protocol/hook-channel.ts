/** From the content script to the hook. */
export type HookCommand =
  /** Stay silent until there is something to report, and then send anything at all. */
  | { type: 'stand-by' }
  /** Report everything so far, and from now on as it happens. */
  | { type: 'attach' }
  /** Look for an API again, and report the declarations made since the last time. */
  | { type: 'sync' }
  | { type: 'list'; id: number }
  | { type: 'call'; id: number; name: string; input: string }
  | { type: 'abort'; id: number };

// A hook outlives a reload of the extension, so a change to the messages needs new event names.
export const TO_HOOK = 'webmcp-inspector/1/command';
export const FROM_HOOK = 'webmcp-inspector/1/report';
export const HOOK_PRESENCE = 'webmcp-inspector/1/presence';

// Both worlds share this event target, and `document.open()` does not clear its listeners.
// These are taken now because the page may replace them later.
const channel = performance;
const { addEventListener, dispatchEvent } = EventTarget.prototype;
const { stringify } = JSON;
const Message = CustomEvent;

/** Delivers synchronously. Returns whether a listener acknowledged the message. */
export function post(name: string, message?: unknown): boolean {
  return !dispatchEvent.call(channel, new Message(name, { detail: stringify(message), cancelable: true }));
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
