import type { HookCommand } from '../protocol/hook-channel.ts';
import type { HookReportOf } from '../protocol/hook-reports.ts';
import { createAdapter, type ToolSource } from '../webmcp/adapter.ts';
import type { ModelContextApi } from '../webmcp/api.ts';
import { quietly } from '../webmcp/intercept.ts';
import { note, report } from './reporter.ts';

export interface FoundApi {
  api: ModelContextApi;
  isNative: boolean;
}

type Request = Extract<HookCommand, { id: number }>;
type Answer = Pick<HookReportOf<'reply'>, 'tools' | 'result'>;

const adapters = new WeakMap<ModelContextApi, ToolSource>();
const running = new Map<number, AbortController>();

let relaying = false;

/** True while `executeTool` is being called for the content script, not by the page. */
export const isRelaying = (): boolean => relaying;

function adapterFor({ api, isNative }: FoundApi): ToolSource {
  let adapter = adapters.get(api);
  if (!adapter) {
    adapter = createAdapter(api, isNative);
    adapters.set(api, adapter);
    quietly(() => api.addEventListener('toolchange', () => report({ type: 'toolchange' })));
  }
  return adapter;
}

async function answer(request: Request, found: FoundApi | undefined): Promise<Answer> {
  if (!found) throw new Error('The page has no WebMCP API.');
  const adapter = adapterFor(found);
  if (request.type !== 'call') return { tools: await adapter.list() };
  const controller = new AbortController();
  running.set(request.id, controller);
  try {
    relaying = true;
    const result = adapter.call(request.name, request.input, controller.signal);
    relaying = false;
    return { result: await result };
  } finally {
    running.delete(request.id);
  }
}

/** Lists and calls for the content script, where only this world has the API. */
export function serveRequest(request: Request, found: FoundApi | undefined): void {
  const { id } = request;
  if (request.type === 'abort') {
    running.get(id)?.abort();
    return;
  }
  answer(request, found).then(
    (reply) => report({ type: 'reply', id, ...reply }),
    (error) => {
      const name = quietly(() => note(error.name)) ?? 'Error';
      const message = quietly(() => note(String(error?.message ?? error))) ?? '';
      report({ type: 'reply', id, error: { name, message } });
    },
  );
}
