import { isJsonObject, type Json, type JsonObject } from '../json/json.ts';
import { asList, valueAt } from '../schema/values.ts';

/** The field that comes in pieces, for each type of detail that has one. */
const STREAMED = new Map<Json | undefined, string>([
  ['reasoning.text', 'text'],
  ['reasoning.summary', 'summary'],
]);

/**
 * Adds the `reasoning_details` of a Chat Completions chunk, which OpenRouter wants back. Pieces of one block are
 * joined, since its signature covers the whole text.
 */
export function collectDetails(details: JsonObject[], chunk: Json): void {
  const pieces = asList(valueAt(chunk, ['choices', 0, 'delta', 'reasoning_details']));
  for (const piece of pieces.filter(isJsonObject)) {
    const field = STREAMED.get(piece.type);
    const open = details.at(-1);
    if (
      field &&
      open &&
      open.type === piece.type &&
      open.index === piece.index &&
      !(open.signature && piece[field])
    ) {
      const text = `${open[field] ?? ''}${piece[field] ?? ''}`;
      const filled = Object.entries(piece).filter(([, value]) => value);
      details[details.length - 1] = { ...open, ...Object.fromEntries(filled), [field]: text };
    } else details.push(piece);
  }
}

export function isFromClaude(detail: Json): boolean {
  return String(valueAt(detail, ['format'])).startsWith('anthropic-');
}
