import { PROVIDERS } from '../providers/providers.ts';
import { maskText } from '../secrets/secrets.ts';
import { takeCodePoints } from '../text/code-points.ts';
import type { FittedOffer } from './fitting.ts';
import { type Connection, hostOf } from './setup.ts';

export interface ProviderFailure {
  /** An HTTP status, or what happened in place of one. Missing if the response broke off. */
  status?: number | 'unreachable' | 'redirected' | 'web-page' | 'not-api';
  /** The provider's, the browser's or the SDK's own words. */
  words: string;
}

export interface Explanation {
  title: string;
  advice: string;
  words?: string;
}

export const SMALL_CONTEXT_ADVICE =
  "Ollama's default context can be as small as 4,096 tokens, and it cuts off tools and messages that do not fit. Raise it in Ollama's settings, or start Ollama with OLLAMA_CONTEXT_LENGTH=64000.";

const ABOUT_KEY = /\bapi[ _-]?key\b/i;
const ABOUT_SCHEMA = /schema|function_?declarations|tools[.[]\d|\.parameters/i;

/** The tool that a provider's words point to, by its name or by its place in the request. */
function blamedTool(words: string, offer: FittedOffer): string | undefined {
  const name = /function '([\w-]+)'/.exec(words)?.[1] ?? '';
  const place = (/function_?declarations\[(\d+)/i.exec(words) ?? /tools[.[](\d+)/.exec(words))?.[1];
  return (offer.get(name) ?? [...offer.values()][Number(place)])?.tool.name;
}

function diagnose(
  { status, words }: ProviderFailure,
  connection: Connection,
  offer: FittedOffer,
): [title: string, advice: string] {
  const host = hostOf(connection);
  if (status === 'unreachable') {
    return [
      `Could not reach ${host}.`,
      'Check the address, your connection, and that the server is running.',
    ];
  }
  if (status === 'redirected') {
    return [
      `${host} answered with a redirect.`,
      'It was not followed. Enter the final address in the settings.',
    ];
  }
  if (status === 'web-page' || status === 'not-api') {
    const example = PROVIDERS[connection.provider].address || 'http://localhost:11434/v1';
    return [
      status === 'web-page'
        ? `${host} answered with a web page.`
        : `${host} did not answer as this provider's API does.`,
      `Check the address in the settings. It should be the API's, such as ${example}.`,
    ];
  }
  // Before the key, since a schema may have a parameter named api_key.
  if ((status === undefined || status === 400 || status === 422) && ABOUT_SCHEMA.test(words)) {
    const name = blamedTool(words, offer);
    const advice = name ? `Fix the schema of ${name}, or untick it` : 'Fix the schema, or untick the tool';
    return ["A tool's schema was refused.", `${advice} under "Tools offered".`];
  }
  // Gemini answers a wrong key with 400.
  const mayBeKey = status === 400 || (status === 403 && !connection.key);
  if (status === 401 || (mayBeKey && ABOUT_KEY.test(words))) {
    return connection.key
      ? [`${host} refused the key.`, 'Enter it again in the settings.']
      : [
          `${host} needs a key, and none was sent.`,
          'Enter it in the settings. A key that was not kept is forgotten when the browser closes.',
        ];
  }
  if (status === 403) {
    const local = `A local server may have to allow this extension's origin.`;
    return [
      `${host} denied access.`,
      connection.provider === 'compatible' ? local : 'Check what the key may use.',
    ];
  }
  if (status === 404)
    return [`${host} has no such model or path.`, "Check the model's name and the address."];
  if (status === 429) return [`Rate limit or quota reached at ${host}.`, 'Wait, or check your plan.'];
  if (status === undefined) return [`No whole answer came from ${host}.`, 'No call in it was run.'];
  return [`${host} answered with status ${status}.`, status >= 500 ? 'The fault is at their end.' : ''];
}

export function explainFailure(
  failure: ProviderFailure,
  connection: Connection,
  offer: FittedOffer = new Map(),
): Explanation {
  const [title, advice] = diagnose(failure, connection, offer);
  // Some servers echo the key that they refuse.
  return { title, advice, words: takeCodePoints(maskText(failure.words, [connection.key]), 2000) };
}
