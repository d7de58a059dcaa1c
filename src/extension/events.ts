interface ExtensionEvent<Listener, Options extends unknown[]> {
  addListener(listener: Listener, ...options: Options): void;
  removeListener(listener: Listener): void;
}

/** Listens to an extension event until the signal aborts. */
export function subscribe<Listener, Options extends unknown[]>(
  signal: AbortSignal,
  event: ExtensionEvent<Listener, Options>,
  listener: NoInfer<Listener>,
  ...options: NoInfer<Options>
): void {
  event.addListener(listener, ...options);
  signal.addEventListener('abort', () => event.removeListener(listener));
}
