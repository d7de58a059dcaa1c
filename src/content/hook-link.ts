import * as v from 'valibot';
import { parseJson } from '../core/json.ts';
import { LIMITS } from '../core/limits.ts';
import { setRecent } from '../core/recent.ts';
import { FROM_HOOK, type HookCommand, listen, post, TO_HOOK } from '../protocol/hook-channel.ts';
import {
  type DeclarationReport,
  defineHookReport,
  type HookReport,
  type Report,
} from '../protocol/hook-reports.ts';
import type { ToolSource } from '../webmcp/adapter.ts';

/** A polyfill that never answers must not hold up the next read. */
const LIST_TIMEOUT = 5000;

export interface HookLink {
  /** The API in the page's world, unless it is simply the one that this world has. */
  readonly api: Report<'api'> | undefined;
  /** The page's world as a source of tools. */
  relay: ToolSource;
  declarationOf(name: string): DeclarationReport | undefined;
  send(command: HookCommand): void;
}

/** The content script's end of the hook. Reports that are not well formed stop here. */
export function createHookLink(onReport: (report: HookReport) => void, signal: AbortSignal): HookLink {
  const declarations = new Map<string, DeclarationReport>();
  const awaited = new Map<number, (reply: Report<'reply'>) => void>();
  let schema: ReturnType<typeof defineHookReport> | undefined;
  let api: Report<'api'> | undefined;
  let lastId = 0;

  const send = (command: HookCommand): void => void post(TO_HOOK, command);

  function remember(declaration: DeclarationReport): void {
    setRecent(declarations, declaration.name, declaration, LIMITS.declarations);
  }

  function receive(text: string): void {
    schema ??= defineHookReport();
    const { success, output: report } = v.safeParse(schema, parseJson(text), { abortEarly: true });
    if (!success) return;
    if (report.type === 'api') api = report;
    if (report.type === 'declarations') report.declarations.forEach(remember);
    else if (report.type === 'reply') awaited.get(report.id)?.(report);
    else onReport(report);
  }

  function ask(command: (id: number) => HookCommand, until: AbortSignal): Promise<Report<'reply'>> {
    const id = ++lastId;
    const { promise, resolve, reject } = Promise.withResolvers<Report<'reply'>>();
    awaited.set(id, (reply) => (reply.error ? reject(reply.error) : resolve(reply)));
    until.addEventListener('abort', () => {
      if (!awaited.has(id)) return;
      send({ type: 'abort', id });
      reject(until.reason);
    });
    send(command(id));
    return promise.finally(() => awaited.delete(id));
  }

  listen(FROM_HOOK, receive, { signal });

  return {
    get api() {
      return api;
    },
    relay: {
      list: async () =>
        (await ask((id) => ({ type: 'list', id }), AbortSignal.timeout(LIST_TIMEOUT))).tools ?? [],
      call: async (name, input, until) =>
        (await ask((id) => ({ type: 'call', id, name, input }), until)).result ?? null,
    },
    declarationOf: (name) => declarations.get(name),
    send,
  };
}
