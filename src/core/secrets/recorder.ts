import { type Json, parseWithinDepth } from '../json/json.ts';
import type { CallRecord } from '../model/call.ts';
import type { ToolDefinition } from '../model/tool.ts';
import { declaredSecrets, declaresSecrets } from './declared.ts';
import { isSecretByName, MIN_ECHO_LENGTH, mapNamedLeaves } from './names.ts';

/** This runs on the page's thread, so longer texts are searched by name only when they are exported. */
const MAX_SEARCHED_LENGTH = 20_000;
/** Every later call carries the remembered secrets, so their total length is bounded. */
const MAX_REMEMBERED_LENGTH = 4_000;

function namedSecrets(text: string): string[] {
  const secrets: string[] = [];
  const value: Json | undefined = /^\s*[[{]/.test(text) ? parseWithinDepth(text) : undefined;
  mapNamedLeaves(value ?? null, (leaf, path) => {
    if (isSecretByName(leaf, path)) secrets.push(String(leaf));
    else if (typeof leaf === 'string') secrets.push(...namedSecrets(leaf));
    return leaf;
  });
  return secrets;
}

/** Adds secrets to `memory`, and forgets the oldest that no longer fit. */
function remember(memory: Set<string>, secrets: string[]): void {
  for (const secret of secrets) {
    memory.delete(secret);
    if (secret.length >= MIN_ECHO_LENGTH && secret.length <= MAX_REMEMBERED_LENGTH / 2) memory.add(secret);
  }
  let length = 0;
  for (const secret of [...memory].reverse()) {
    length += secret.length;
    if (length > MAX_REMEMBERED_LENGTH) memory.delete(secret);
  }
}

export type Schemas = Pick<ToolDefinition, 'inputSchema' | 'outputSchema'>;
export type SecretRecorder = (record: CallRecord, tool?: Schemas) => CallRecord;

/**
 * Gives each call of one document its `secrets`: those that its tool declares, and those of the calls before it.
 * They are then still known once the tool is gone or the earlier calls are cleared.
 */
export function createSecretRecorder(): SecretRecorder {
  // Kept apart, so that a result full of tokens cannot push out a password.
  const sent = new Set<string>();
  const received = new Set<string>();

  function collect(text: string, schema: Json | undefined, memory: Set<string>): string[] {
    const declared = declaresSecrets(schema) ? declaredSecrets(schema, parseWithinDepth(text)) : [];
    remember(memory, [...(text.length <= MAX_SEARCHED_LENGTH ? namedSecrets(text) : []), ...declared]);
    return declared;
  }

  return (record, tool) => {
    const { input = '', outcome, passwords = [], secrets: earlier = [] } = record;
    remember(sent, passwords);
    const own = [
      ...collect(input, tool?.inputSchema, sent),
      ...(outcome.status === 'returned' ? collect(outcome.text, tool?.outputSchema, received) : []),
    ];
    const secrets = [...new Set([...earlier, ...own, ...sent, ...received])];
    return secrets.length > 0 ? { ...record, secrets } : record;
  };
}
