/** What a document has under way that could still register a tool. */
export interface PendingWork {
  isBusy: boolean;
  /** Grows with each piece of work, so two equal readings have nothing between them. */
  started: number;
}

/** Answers once the document is idle. Timers that fire later than `withinMs` from now do not count. */
export type PendingWorkReader = (withinMs: number) => Promise<PendingWork>;

export const READER_KEY = 'webmcp-inspector.pending-work';

/** Runs before the page's own scripts, in the command's browser only. It is sent as text, so it uses nothing outside it. */
function watchPendingWork(key: string): void {
  /** Pending until the promise that they return settles. A bare interface stands for all of its methods. */
  const AWAITED = `fetch createImageBitmap ModelContext Response Blob ReadableStreamDefaultReader SubtleCrypto
    WebAssembly Scheduler CacheStorage Cache CookieStore StorageManager FileSystemDirectoryHandle
    FileSystemFileHandle LockManager Permissions CredentialsContainer PublicKeyCredential Navigator NavigatorUAData
    MediaDevices MediaCapabilities Clipboard GPU GPUAdapter FontFace FontFaceSet LanguageModel Summarizer Translator
    LanguageDetector HTMLImageElement.decode Document.hasStorageAccess Document.requestStorageAccess
    CSSStyleSheet.replace OffscreenCanvas.convertToBlob MessagePort.postMessage`;
  /** These call back at a time that cannot be known, so a page that uses one gets the whole wait. */
  const OPEN_ENDED = `Worker SharedWorker WebSocket WebSocketStream WebTransport EventSource RTCPeerConnection
    BroadcastChannel FileReader Audio AudioContext OfflineAudioContext open ServiceWorkerContainer.register
    IDBFactory.open IDBFactory.databases IDBFactory.deleteDatabase Geolocation.getCurrentPosition
    Geolocation.watchPosition Atomics.waitAsync HTMLCanvasElement.toBlob Document.startViewTransition History.back
    History.forward History.go`;

  type Members = Record<string, unknown>;
  type Callable = (...args: unknown[]) => unknown;
  const scope = globalThis as unknown as Record<string, (Members & { prototype?: Members }) | undefined>;
  const { setTimeout, requestAnimationFrame, requestIdleCallback } = window;
  const now = performance.now.bind(performance);
  const timers = new Map<unknown, { start: number; delay: number; repeats: boolean }>();
  const callbacks = new Set<string>();
  let [started, promises, isOpenEnded] = [0, 0, false];

  /** `onUse` gives what the caller gets. A proxy keeps the function's name, length and statics. */
  function observe(path: string, onUse: (result: unknown, args: unknown[]) => unknown): void {
    const [name = '', member] = path.split('.');
    const owners = member ? [scope[name], scope[name]?.prototype] : [scope as Members];
    for (const owner of owners) {
      const original = owner && Object.getOwnPropertyDescriptor(owner, member ?? name)?.value;
      if (!owner || typeof original !== 'function') continue;
      owner[member ?? name] = new Proxy(original as Callable, {
        apply: (target, self, args) => onUse(Reflect.apply(target, self, args), args),
        construct: (target, args, type) => onUse(Reflect.construct(target, args, type), args) as object,
      });
    }
  }

  function methodsOf(path: string): string[] {
    if (!/^[A-Z]\w+$/.test(path)) return [path];
    const names = [scope[path], scope[path]?.prototype].flatMap((owner) => Object.keys(owner ?? {}));
    return names.map((name) => `${path}.${name}`);
  }

  function startTimer(id: unknown, milliseconds: unknown, repeats = false): unknown {
    // As the browser reads it: a 32-bit integer.
    const delay = Math.max(0, Number(milliseconds) | 0);
    started++;
    timers.set(id, { start: now(), delay, repeats });
    // It fires right after the page's own, whose callback is left as it is.
    if (!repeats) setTimeout(() => timers.delete(id), delay);
    return id;
  }

  function giveWholeWait<Result>(result: Result): Result {
    isOpenEnded = true;
    return result;
  }

  for (const path of AWAITED.split(/\s+/).flatMap(methodsOf)) {
    observe(path, (result) => {
      started++;
      if (!(result instanceof Promise)) return result;
      promises++;
      return result.finally(() => promises--);
    });
  }
  for (const path of OPEN_ENDED.split(/\s+/)) observe(path, giveWholeWait);
  observe('setTimeout', (id, [, delay]) => startTimer(id, delay));
  observe('setInterval', (id, [, delay]) => startTimer(id, delay, true));
  observe('AbortSignal.timeout', (signal, [delay]) => startTimer(signal, delay));
  for (const name of ['clearTimeout', 'clearInterval'])
    observe(name, (_, [id]) => void timers.delete(Number(id)));
  for (const [kind, request] of [
    ['AnimationFrame', requestAnimationFrame],
    ['IdleCallback', requestIdleCallback],
  ] as const) {
    observe(`request${kind}`, (id) => {
      started++;
      callbacks.add(kind + id);
      request(() => callbacks.delete(kind + id));
      return id;
    });
  }
  addEventListener('message', ({ ports }) => {
    started++;
    isOpenEnded ||= ports.length > 0;
  });
  (scope.navigation as unknown as EventTarget | undefined)?.addEventListener('navigate', (event) => {
    started++;
    isOpenEnded ||= !(event as Event & { destination: { sameDocument: boolean } }).destination.sameDocument;
  });

  function hasTimerWithin(milliseconds: number): boolean {
    return [...timers.values()].some(({ start, delay, repeats }) => {
      const elapsed = now() - start;
      return delay - (repeats ? elapsed % (delay || 1) : elapsed) <= milliseconds;
    });
  }

  const isPlaying = (): boolean =>
    document.getAnimations().some(({ playState }) => playState === 'running') ||
    [...document.querySelectorAll<HTMLMediaElement>('video, audio')].some(({ paused }) => !paused);

  const read: PendingWorkReader = async (withinMs) => {
    // Observers of size and visibility report with a frame. A frame out of sight is never drawn.
    if (window === top) await new Promise((resolve) => requestAnimationFrame(resolve));
    await new Promise((resolve) => requestIdleCallback(resolve));
    const isBusy =
      isOpenEnded ||
      promises + callbacks.size > 0 ||
      document.readyState !== 'complete' ||
      hasTimerWithin(withinMs) ||
      isPlaying() ||
      document.querySelector('meta[http-equiv="refresh" i]') !== null;
    return { isBusy, started };
  };
  Object.defineProperty(globalThis, Symbol.for(key), { value: read });
}

/** The address keeps the script's frames out of the page's stacks, as those of the extension's hook are. */
export const PENDING_WORK_SCRIPT = `(${watchPendingWork})(${JSON.stringify(READER_KEY)});
//# sourceURL=chrome-extension://webmcp-inspector/pending-work.js
`;
