import * as v from 'valibot';
import { type Json, parseJson } from '../core/json/json.ts';
import { LIMITS } from '../core/model/limits.ts';
import { setRecent } from '../core/util/recent.ts';
import { FROM_HOOK, HOOK_RESULT, type HookCommand, listen, sendToHook } from '../protocol/hook-channel.ts';
import {
  type DeclarationReport,
  defineHookReport,
  type HookReport,
  type HookReportOf,
} from '../protocol/hook-reports.ts';
import type { ToolSource } from '../webmcp/adapter.ts';

/** A polyfill that never answers must not hold up the next read. */
const LIST_TIMEOUT = 5000;

export interface HookLink {
  /** The API in the page's world, unless it is simply the one that this world has. */
  readonly api: HookReportOf<'api'> | undefined;
  /** The page's world as a source of tools. */
  relay: ToolSource;
  /** The latest under that name, which may since have been removed. */
  declarationOf(name: string): DeclarationReport | undefined;
  /** The highest serial among the declarations so far. */
  readonly lastSerial: number;
  /** Takes the hook's backlog, and from then on each report as it happens. */
  attach(): void;
  detach(): void;
  /** Takes the backlog, if there is one. An event of the DOM must not be read before what preceded it. */
  catchUp(): void;
  /** Takes the declarations that have changed. */
  sync(): void;
  watchForms(): void;
  /** Does nothing unless a panel is open. */
  watchUncaught(isOn: boolean): void;
}

interface HookEvents {
  onReport(report: HookReport): void;
  /** The last report of a backlog has come. */
  onReplayed(): void;
}

/** The content script's end of the hook. Reports that are not well formed stop here. */
export function createHookLink({ onReport, onReplayed }: HookEvents, signal: AbortSignal): HookLink {
  const declarations = new Map<string, DeclarationReport>();
  const awaited = new Map<number, (reply: HookReportOf<'reply'>) => void>();
  let schema: ReturnType<typeof defineHookReport> | undefined;
  let api: HookReportOf<'api'> | undefined;
  let lastId = 0;
  let lastSerial = 0;
  let isAttached = false;
  let resultText = '';

  function remember(declaration: DeclarationReport): void {
    setRecent(declarations, declaration.name, declaration, LIMITS.declarations);
    lastSerial = Math.max(lastSerial, declaration.serial);
  }

  function receive(message: Json): void {
    schema ??= defineHookReport(() => resultText);
    const { success, output: report } = v.safeParse(schema, message, { abortEarly: true });
    resultText = '';
    if (!success) return;
    if (report.type === 'api') api = report;
    if (report.type === 'declarations') report.declarations.forEach(remember);
    else if (report.type === 'reply') awaited.get(report.id)?.(report);
    else onReport(report);
  }

  function ask(command: (id: number) => HookCommand, until: AbortSignal): Promise<HookReportOf<'reply'>> {
    const id = ++lastId;
    const { promise, resolve, reject } = Promise.withResolvers<HookReportOf<'reply'>>();
    awaited.set(id, (reply) => (reply.error ? reject(reply.error) : resolve(reply)));
    until.addEventListener('abort', () => {
      if (!awaited.has(id)) return;
      sendToHook({ type: 'abort', id });
      reject(until.reason);
    });
    sendToHook(command(id));
    return promise.finally(() => awaited.delete(id));
  }

  function attach(): void {
    isAttached = true;
    declarations.clear();
    sendToHook({ type: 'attach' });
    onReplayed();
  }

  function detach(): void {
    isAttached = false;
    sendToHook({ type: 'detach' });
  }

  function keepResultText(text: string): void {
    resultText = text;
  }

  listen(HOOK_RESULT, keepResultText, { signal });
  listen(FROM_HOOK, (text) => [parseJson(text) ?? []].flat().forEach(receive), { signal });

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
    get lastSerial() {
      return lastSerial;
    },
    attach,
    detach,
    catchUp() {
      // After a reload of the extension, the backlog belongs to the script that has taken this one's place.
      if (isAttached || !chrome.runtime.id) return;
      attach();
      detach();
    },
    sync: () => sendToHook({ type: 'sync' }),
    watchUncaught(isOn) {
      if (isAttached || !isOn) sendToHook({ type: 'watch-uncaught', isOn });
    },
    watchForms: () => sendToHook({ type: 'watch-forms' }),
  };
}
