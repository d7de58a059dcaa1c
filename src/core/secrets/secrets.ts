import { isJsonObject, type Json, type JsonPath, parseWithinDepth } from '../json/json.ts';
import type { Call } from '../model/call.ts';
import type { PageTool, ToolDefinition } from '../model/tool.ts';
import { declaredSecrets, declaresSecrets } from './declared.ts';
import { createMasker, MASKED } from './masker.ts';
import { looksRandom } from './names.ts';
import { replaceSpans } from './span.ts';
import { findNamedValues } from './text-pairs.ts';
import { findTokens } from './token-shapes.ts';

export { MASKED };

export type Mask = (text: string) => string;

/** Masks what looks secret in a text, which may be JSON, and each of the `known` secrets. */
export function maskText(text: string, known: readonly string[] = []): string {
  return createMasker({ known }).text(text);
}

export function maskValue(value: Json, known: readonly string[] = [], path: JsonPath = []): Json {
  return createMasker({ known }).value(value, path);
}

/** The secrets in a text or a value, so that they can also be masked wherever they are echoed. */
export function secretsIn(value: Json): string[] {
  const secrets = new Set<string>();
  createMasker({ onMask: (secret) => secrets.add(secret.value) }).value(value);
  // The token in `Bearer …` or `sid=…` is also echoed on its own.
  const parts = [...secrets].flatMap((secret) => [...findNamedValues(secret), ...findTokens(secret)]);
  return [...new Set([...secrets, ...parts.map((part) => part.value)])];
}

type Declaring = Pick<PageTool, 'inputSchema' | 'passwordFields'>;

/** What an input holds in a form's password fields, and in parameters that its schema declares secret. */
export function declaredInInput(input: string, tool: Declaring | undefined): string[] {
  const { inputSchema, passwordFields = [] } = tool ?? {};
  if (passwordFields.length === 0 && !declaresSecrets(inputSchema)) return [];
  const value = parseWithinDepth(input);
  const passwords = passwordFields.map((name) => isJsonObject(value) && value[name]);
  return [
    ...passwords
      .filter((one) => (typeof one === 'string' && one !== '') || typeof one === 'number')
      .map(String),
    ...declaredSecrets(inputSchema, value),
  ];
}

/** The secrets of a call that no look at its texts would find: they were noted when it was recorded. */
export function recordedSecretsOf({
  input = '',
  tool,
  passwords = [],
  passwordFields,
  secrets = [],
}: Call): string[] {
  const declaring = {
    inputSchema: tool?.inputSchema,
    passwordFields: passwordFields ?? tool?.passwordFields,
  };
  return [...passwords, ...secrets, ...declaredInInput(input, declaring)];
}

export function secretsOfInput(input: string, tool: Declaring | undefined): string[] {
  return [...secretsIn(input), ...declaredInInput(input, tool)];
}

/** A recorded call never changes, and a large result is slow to search. */
const secretsByCall = new WeakMap<Call, string[]>();

/** The secrets that a call sent, got back or may echo. */
export function secretsOfCall(call: Call): string[] {
  const { input = '', outcome, thrown } = call;
  const answer = outcome.status === 'returned' ? outcome.text : outcome.status === 'failed' && outcome.error;
  const secrets = secretsByCall.get(call) ?? [
    ...recordedSecretsOf(call),
    ...[input, answer || '', thrown?.message ?? ''].flatMap(secretsIn),
  ];
  secretsByCall.set(call, secrets);
  return secrets;
}

/** The secrets of all these calls and the `others`, each once. */
export function secretsOfCalls(calls: readonly Call[], others: Iterable<string> = []): string[] {
  return [...new Set([...calls.flatMap(secretsOfCall), ...others])];
}

/** Masks what looks secret, each secret of these calls wherever it is echoed, and the `others`. */
export function maskFor(calls: readonly Call[], others: readonly string[] = []): Mask {
  return createMasker({ known: secretsOfCalls(calls, others) }).text;
}

const IN_QUERY = /[?&#][\w-]+=$/;

/** For documentation, where `password: the user's password` is no secret: it masks only tokens, generated-looking values and credentials in addresses. */
export function maskProse(text: string): string {
  const named = findNamedValues(text).filter(
    ({ value, start }) =>
      looksRandom(value) || (value.length >= 6 && IN_QUERY.test(text.slice(Math.max(0, start - 40), start))),
  );
  return replaceSpans(text, [...named, ...findTokens(text)], MASKED);
}

/** Goes only by shape, since a schema's `password` key holds no password. Calls depend on the name, so it stays. */
export function maskDefinition<Definition extends ToolDefinition>(definition: Definition): Definition {
  const masked = JSON.parse(JSON.stringify(definition), (_key, value) =>
    typeof value === 'string' ? maskProse(value) : value,
  );
  return { ...masked, name: definition.name };
}
