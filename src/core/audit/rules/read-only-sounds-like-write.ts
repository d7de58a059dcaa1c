import type { Rule } from '../rule.ts';
import { nameAsWords, violationOnName } from '../wording.ts';

const WRITES =
  /^(?:add|create|update|set|edit|modify|delete|remove|clear|reset|save|send|submit|pay|buy|cancel|insert|rename|upload|publish|write|place)\b/;
const NOUN_PHRASE = /\b(?:status|details|info|policy|preview|search|list|lookup)$/;

export const readOnlySoundsLikeWrite: Rule = {
  id: 'read-only-sounds-like-write',
  level: 'warning',
  isGuess: true,
  title: 'Read-only, but sounds like a write',
  why: 'Agents run a read-only tool without asking, and may repeat it.',
  fix: 'Remove readOnlyHint if the tool changes anything. If it does not, rename it.',
  tool(tool) {
    if (!tool.annotations?.readOnlyHint) return [];
    const words = nameAsWords(tool);
    return WRITES.test(words) && !NOUN_PHRASE.test(words)
      ? [violationOnName(tool, 'It has readOnlyHint, and its name starts with a verb that changes things.')]
      : [];
  },
};
