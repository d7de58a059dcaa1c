import { EventEmitter } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import type { BrowserConnection } from './extension.ts';

interface Message {
  id?: number;
  method?: string;
  params?: unknown;
  result?: unknown;
  error?: { message: string };
}

export class PipeClosedError extends Error {}

/** The DevTools protocol over --remote-debugging-pipe: JSON messages, each ended by a NUL. */
export class DevtoolsPipe extends EventEmitter implements BrowserConnection {
  readonly #toBrowser: Writable;
  readonly #waiting = new Map<number, (reply: Message | undefined) => void>();
  #lastId = 0;
  #closed = false;

  readonly send = this.session(undefined).send;

  constructor(toBrowser: Writable, fromBrowser: Readable) {
    super();
    this.#toBrowser = toBrowser;
    let unfinished = '';
    fromBrowser.setEncoding('utf8').on('data', (chunk: string) => {
      const texts = (unfinished + chunk).split('\0');
      unfinished = texts.pop() ?? '';
      for (const text of texts) this.#receive(JSON.parse(text));
    });
    for (const stream of [toBrowser, fromBrowser]) {
      stream.on('error', () => this.#close()).on('close', () => this.#close());
    }
  }

  /** Commands for a target attached with `flatten`. */
  session(sessionId: string | undefined): BrowserConnection {
    const send = (method: string, params?: object): Promise<unknown> => this.#call(method, params, sessionId);
    return { send } as BrowserConnection;
  }

  async #call(method: string, params: object | undefined, sessionId: string | undefined): Promise<unknown> {
    const id = ++this.#lastId;
    const reply = await new Promise<Message | undefined>((resolve) => {
      if (this.#closed) return resolve(undefined);
      this.#waiting.set(id, resolve);
      this.#toBrowser.write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    });
    this.#waiting.delete(id);
    if (!reply) throw new PipeClosedError(`The browser closed before it answered ${method}.`);
    if (reply.error) throw new Error(`${method}: ${reply.error.message}`);
    return reply.result;
  }

  #receive(message: Message): void {
    if (message.id !== undefined) this.#waiting.get(message.id)?.(message);
    else if (message.method) this.emit(message.method, message.params);
  }

  #close(): void {
    this.#closed = true;
    for (const settle of this.#waiting.values()) settle(undefined);
  }
}
