import { MASKED, maskProse } from '../../secrets/secrets.ts';
import { scanTexts } from '../definition.ts';
import type { Quote, Rule } from '../rule.ts';

const PLACEHOLDER = /^[<{[$]|your|example|xxx|\*\*\*|\.\.\.|^pass(?:word)?@/i;

/** Quotes the masked text, so that the finding itself never holds the secret. */
function findSecret(text: string): Quote | undefined {
  const masked = maskProse(text);
  if (masked === text) return undefined;
  const start = masked.indexOf(MASKED);
  const [secret = ''] = text.slice(start).split(/\s/, 1);
  return PLACEHOLDER.test(secret) ? undefined : { text: masked, start, end: start + MASKED.length };
}

export const secretInDefinition: Rule = {
  id: 'secret-in-definition',
  level: 'warning',
  isGuess: true,
  title: 'A secret in the definition',
  why: "Every visitor's agent reads it, and sends it on to a model provider.",
  fix: 'Take it out and revoke it. Use an obvious placeholder in examples.',
  tool: (tool) => scanTexts(tool, 'This is shaped like a key or token. It is masked here.', findSecret),
};
