import './no-eval.ts';
import {
  AISDKError,
  APICallError,
  type AssistantContent,
  InvalidResponseDataError,
  jsonSchema,
  NoOutputGeneratedError,
  streamText,
  type ToolSet,
} from 'ai';
import type { Explanation, ProviderFailure } from '../../core/agent/failure.ts';
import type { FittedOffer } from '../../core/agent/fitting.ts';
import { collectDetails } from '../../core/agent/reasoning-details.ts';
import { instructionsFor } from '../../core/agent/replies.ts';
import type { RequestLog } from '../../core/agent/request-log.ts';
import type { AskedCall } from '../../core/agent/screening.ts';
import type { Connection } from '../../core/agent/setup.ts';
import { suspectSmallContext } from '../../core/agent/small-context.ts';
import type { StepEntry } from '../../core/agent/transcript.ts';
import type { Json, JsonObject } from '../../core/json/json.ts';
import { describeError } from '../../core/text/format.ts';
import { coalesce } from '../../core/util/coalesce.ts';
import type { History } from './history.ts';
import { loadModel } from './providers.ts';
import { fetchOnlyFrom, ProviderError } from './transport.ts';

const REDRAW_TIME = 30;
const notApi = (): Error => new ProviderError({ status: 'not-api', words: '' });

export interface ModelRequest {
  connection: Connection;
  history: History;
  logRequest: RequestLog;
  offer: FittedOffer;
  signal: AbortSignal;
  onProgress(changes: Partial<StepEntry>): void;
  onWarning(warning: Explanation): void;
  /** A piece of the answer has come. */
  onHeard(): void;
}

export interface Answer {
  /** As the provider wants it back, signatures included. */
  parts: Exclude<AssistantContent, string>;
  /** OpenRouter's, which it wants back too. */
  details: JsonObject[];
  calls: AskedCall[];
}

/** None has an `execute`, so the SDK can run nothing. */
function toolSetOf(offer: FittedOffer, { provider }: Connection): ToolSet {
  // OpenAI's strict mode would make every optional parameter required.
  const strict = provider === 'openai' ? false : undefined;
  const tools = [...offer].map(([name, { description, schema }]) => [
    name,
    { description, inputSchema: jsonSchema(schema as object), strict },
  ]);
  return Object.fromEntries(tools);
}

function isAboutEmptyStream(error: unknown): boolean {
  return InvalidResponseDataError.isInstance(error) || NoOutputGeneratedError.isInstance(error);
}

async function stream(question: ModelRequest): Promise<Answer> {
  const { connection, history, logRequest, offer, signal, onProgress, onWarning, onHeard } = question;
  let sent = '';
  const fetch = fetchOnlyFrom(connection.address, (url, body) => {
    sent = body;
    onProgress({ request: logRequest(url, body) });
  });
  const instructions = instructionsFor(offer, new Date());
  const tools = toolSetOf(offer, connection);
  const result = streamText({
    model: await loadModel(connection, fetch),
    instructions,
    messages: history.replay(connection, [instructions, tools]),
    tools,
    include: { rawChunks: true },
    abortSignal: signal,
    maxRetries: 0,
    providerOptions: { openai: { store: false } },
    telemetry: { isEnabled: false },
    experimental_download: async (urls) => urls.map(() => null),
    // The default logs the error, which may echo the key. It arrives in the stream as well.
    onError() {},
  });

  let [text, reasoning] = ['', ''];
  // A fast model sends many pieces per frame, and each would cost a layout.
  const show = coalesce(async () => {
    onProgress({ text, reasoning });
    await new Promise((resolve) => setTimeout(resolve, REDRAW_TIME));
  });
  const calls: AskedCall[] = [];
  const details: JsonObject[] = [];
  let hasEvents = false;
  for await (const part of result.stream) {
    if (part.type === 'raw') {
      hasEvents = true;
      collectDetails(details, part.rawValue as Json);
      // Not a sign of life: a stuck server may go on sending pings.
      continue;
    }
    if (part.type === 'error') throw hasEvents || !isAboutEmptyStream(part.error) ? part.error : notApi();
    if (hasEvents) onHeard();
    if (part.type === 'tool-call')
      calls.push({ id: part.toolCallId, name: part.toolName, input: part.input as Json });
    if (part.type === 'text-delta') text += part.text;
    if (part.type === 'reasoning-delta') reasoning += part.text;
    void show();
  }
  onProgress({ text, reasoning });
  if (!hasEvents) throw notApi();

  const { inputTokens: input, outputTokens: output = 0 } = await result.usage;
  if (input !== undefined) {
    onProgress({ usage: { input, output } });
    const warning = suspectSmallContext(connection, sent, input);
    if (warning) onWarning(warning);
  }
  const ending = await result.finishReason;
  // A response that was cut off may hold half a call, which would read as a call with less input.
  if (ending !== 'stop' && ending !== 'tool-calls') {
    throw new ProviderError({
      words: `The response ended early: ${(await result.rawFinishReason) ?? ending}.`,
    });
  }
  const parts = (await result.responseMessages)
    .flatMap(({ role, content }) => (role === 'assistant' && Array.isArray(content) ? content : []))
    .filter(({ type }) => type === 'text' || type === 'reasoning' || type === 'tool-call');
  return { parts, details, calls };
}

function failureOf(error: unknown): ProviderFailure {
  if (error instanceof ProviderError) return error.failure;
  if (!APICallError.isInstance(error))
    return { words: AISDKError.isInstance(error) ? error.message : describeError(error) };
  const { statusCode = 0, message, data, responseBody } = error;
  // Without `data` the SDK did not understand the body, and its message is only the status text.
  return { status: statusCode >= 400 ? statusCode : undefined, words: (!data && responseBody) || message };
}

/** One request, never repeated. This module brings in the SDK, so it is loaded with the first message. */
export function askModel(question: ModelRequest): Promise<Answer | ProviderFailure> {
  return stream(question).catch(failureOf);
}
