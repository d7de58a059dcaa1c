import type { ModelMessage } from 'ai';
import { isFromClaude } from '../../core/agent/reasoning-details.ts';
import type { Connection } from '../../core/agent/setup.ts';
import type { Json } from '../../core/json/json.ts';
import { asList } from '../../core/schema/values.ts';

/** The model's side of the chat. Each call in it has its result, however a turn ends. */
export interface History {
  push(message: ModelMessage): void;
  /** The messages as they can be sent now. `preamble` is what goes before them: instructions and tools. */
  replay(connection: Connection, preamble: unknown): ModelMessage[];
}

function withoutReasoning(message: ModelMessage): ModelMessage[] {
  if (message.role !== 'assistant' || !Array.isArray(message.content)) return [message];
  const content = message.content
    .filter(({ type }) => type !== 'reasoning')
    .map((part) => ({ ...part, providerOptions: undefined }));
  return content.length > 0 ? [{ role: 'assistant', content }] : [];
}

function hasClaudeThinking({ content, providerOptions }: ModelMessage): boolean {
  if (asList(providerOptions?.openaiCompatible?.reasoning_details as Json).some(isFromClaude)) return true;
  return (
    Array.isArray(content) &&
    content.some((part) => part.type === 'reasoning' && part.providerOptions?.anthropic)
  );
}

/**
 * Signatures mean nothing to another server, and Claude refuses thinking whose preamble has changed. Its API can
 * drop such thinking itself, but only for some models and behind a beta header, so it is dropped here. It stays
 * dropped, since later thinking is bound to the messages without it.
 */
export function createHistory(): History {
  let messages: ModelMessage[] = [];
  let last = { server: '', preamble: '' };
  return {
    push: (message) => void messages.push(message),
    replay({ provider, address, model }, preamble) {
      const now = { server: `${provider} ${address}`, preamble: JSON.stringify([model, preamble]) };
      const isStale = (message: ModelMessage): boolean =>
        now.server !== last.server || (now.preamble !== last.preamble && hasClaudeThinking(message));
      messages = messages.flatMap((message) => (isStale(message) ? withoutReasoning(message) : message));
      last = now;
      return [...messages];
    },
  };
}
