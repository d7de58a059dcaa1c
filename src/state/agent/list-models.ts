import * as v from 'valibot';
import { type Explanation, explainFailure, type ProviderFailure } from '../../core/agent/failure.ts';
import { type Connection, hostOf } from '../../core/agent/setup.ts';
import { parseJson } from '../../core/json/json.ts';
import { valueAt } from '../../core/schema/values.ts';
import { describeError } from '../../core/text/format.ts';
import { ANTHROPIC_FROM_BROWSER } from './providers.ts';
import { fetchOnlyFrom, ProviderError } from './transport.ts';

const TIMEOUT_MS = 15_000;
/** The largest page that Gemini and Anthropic give. The others send their whole list. */
const PAGE_SIZE = 1000;

const Ids = v.array(v.object({ id: v.string() }));
const GeminiModel = v.object({
  name: v.string(),
  supportedGenerationMethods: v.optional(v.array(v.string())),
});

function requestFor({ provider, key }: Connection): { query: string; headers: Record<string, string> } {
  if (provider === 'gemini') return { query: `?pageSize=${PAGE_SIZE}`, headers: { 'x-goog-api-key': key } };
  if (provider !== 'anthropic') return { query: '', headers: key ? { authorization: `Bearer ${key}` } : {} };
  const headers = { 'x-api-key': key, 'anthropic-version': '2023-06-01', ...ANTHROPIC_FROM_BROWSER };
  return { query: `?limit=${PAGE_SIZE}`, headers };
}

function namesIn(list: unknown): string[] | undefined {
  if (v.is(Ids, list)) return list.map(({ id }) => id);
  // Ollama's list is null until a model has been pulled.
  if (v.is(v.object({ data: v.nullable(Ids) }), list)) return namesIn(list.data ?? []);
  if (!v.is(v.object({ models: v.array(GeminiModel) }), list)) return undefined;
  return list.models
    .filter((model) => model.supportedGenerationMethods?.includes('generateContent') ?? true)
    .map(({ name }) => name.replace(/^models\//, ''));
}

async function fetchNames(connection: Connection, signal: AbortSignal): Promise<string[]> {
  const { query, headers } = requestFor(connection);
  const { address } = connection;
  const response = await fetchOnlyFrom(address)(`${address}/models${query}`, { headers, signal });
  const text = await response.text();
  const body = parseJson(text);
  if (!response.ok) {
    throw new ProviderError({
      status: response.status,
      words: String(valueAt(body, ['error', 'message']) ?? text),
    });
  }
  const names = namesIn(body);
  if (!names) throw new ProviderError({ status: 'not-api', words: '' });
  return [...new Set(names)].sort();
}

/** The names of the models at a connection's address, or why there are none. */
export async function listModels(connection: Connection): Promise<string[] | Explanation> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const none = {
    title: `${hostOf(connection)} lists no models.`,
    advice: "Check the address, or type the model's name.",
  };
  try {
    const names = await fetchNames(connection, signal);
    return names.length > 0 ? names : none;
  } catch (error) {
    const failure: ProviderFailure =
      error instanceof ProviderError ? error.failure : { status: 'unreachable', words: describeError(error) };
    return failure.status === 404 ? none : explainFailure(failure, connection);
  }
}
