import type { IncomingHttpHeaders, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { serveOnLoopback } from '../../src/cli/open/loopback.ts';
import {
  type Heard,
  PROTOCOLS,
  type Protocol,
  type ProtocolName,
  type ScriptedCall,
} from './model-protocols.ts';

export interface Line {
  text?: string[];
  calls?: ScriptedCall[];
  isCutOff?: boolean;
  /** Signed, where the protocol signs it. */
  thinking?: string;
  /** Runs after the request has come, and before it is answered. */
  first?(): Promise<unknown>;
  /** Leaves the stream open, short of its last event. */
  hangs?: boolean;
  /** Answers in its own way. */
  raw?(response: ServerResponse): void;
}

export interface ScriptedModel {
  label: string;
  address: string;
  requests: (Heard & { body: object; headers: IncomingHttpHeaders })[];
  /** The headers of each request for the list of models. */
  listings: IncomingHttpHeaders[];
  /** Queues one answer for each request to come. */
  will(...lines: Line[]): void;
  close(): void;
}

export const refusal = (status: number, message: string): Line => ({
  raw: (response) =>
    response.writeHead(status).end(
      JSON.stringify({
        type: 'error',
        error: { type: 'refused', code: status, status: 'REFUSED', message },
      }),
    ),
});

function modelList(name: ProtocolName): object {
  const ids = ['scripted', 'scripted-mini'];
  if (name !== 'gemini') return { data: ids.map((id) => ({ id })) };
  const chatting = ids.map((id) => ({
    name: `models/${id}`,
    supportedGenerationMethods: ['generateContent'],
  }));
  return { models: [...chatting, { name: 'models/embedder', supportedGenerationMethods: ['embedContent'] }] };
}

/** A server on this machine that speaks a provider's protocol, and says what it is told to. */
export async function startScriptedModel(name: ProtocolName): Promise<ScriptedModel> {
  const { label, path, events, hear, refuse, refuseTools }: Protocol = PROTOCOLS[name];
  const script: Line[] = [];
  const requests: ScriptedModel['requests'] = [];
  const listings: IncomingHttpHeaders[] = [];
  let callCount = 0;

  const server = await serveOnLoopback(async (request, response) => {
    if (request.method === 'GET' && request.url?.split('?')[0] === '/v1/models') {
      listings.push(request.headers);
      const raw = script[0]?.raw && script.shift()?.raw;
      return raw ? raw(response) : void response.end(JSON.stringify(modelList(name)));
    }
    if (request.url !== `/v1${path}`) return void response.writeHead(404).end();
    const [body, { headers }] = [await json(request), request];
    const heard = hear(body, headers);
    requests.push({ ...heard, body, headers });
    const objection = refuse?.(body) ?? refuseTools?.(heard.tools);
    if (objection) return refusal(400, objection).raw(response);
    const line = script.shift() ?? refusal(500, 'The script has run out.');
    await line.first?.();
    if (line.raw) return line.raw(response);
    const calls = (line.calls ?? []).map((call) => ({ id: `call_${++callCount}`, input: {}, ...call }));
    const all = events({ text: [], isCutOff: false, ...line, calls }, body);
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of line.hangs ? all.slice(0, -1) : all)
      response.write(`data: ${JSON.stringify(event)}\n\n`);
    if (!line.hangs) response.end();
  });
  const will = (...lines: Line[]): void => void script.push(...lines);
  return { label, address: `${server.origin}/v1`, requests, listings, will, close: server.close };
}
