import type { Json } from '../../json/json.ts';
import { HINT_NAMES } from '../../model/tool.ts';
import { entriesOf } from '../../schema/values.ts';
import { plainWordsOf } from '../../text/words.ts';
import { quoteAll, type Rule } from '../rule.ts';

/** Libraries that also serve MCP set these on purpose. `destructiveHint` alone is a missing consequential hint. */
const MCP_KEYS = ['title', 'destructiveHint', 'idempotentHint', 'openWorldHint'];

const stem = (key: string): string => plainWordsOf(key).replace(/ |hint/g, '');

function objectionTo(key: string, value: Json): string | undefined {
  if (HINT_NAMES.some((name) => name === key))
    return value === 'false' ? 'The text "false" counts as true.' : undefined;
  if (MCP_KEYS.includes(key)) return undefined;
  const meant = HINT_NAMES.find((name) => stem(name) === stem(key));
  return meant ? `The browser ignores this key. It is spelt ${meant}.` : 'The browser ignores this key.';
}

export const hintIgnored: Rule = {
  id: 'hint-ignored',
  level: 'warning',
  title: 'A hint is misspelt or misread',
  why: 'The browser silently drops keys that it does not know, and takes any non-empty text for true.',
  fix: `Use ${HINT_NAMES.join(', ')}, each with true or false.`,
  tool: (tool) =>
    entriesOf(tool.declaration?.annotations).flatMap(([key, value]) => {
      const message = objectionTo(key, value);
      return message
        ? { message, path: ['annotations', key], quote: quoteAll(`${key}: ${JSON.stringify(value)}`) }
        : [];
    }),
};
