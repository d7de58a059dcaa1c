import { isSecretKey, keyAsWords } from '../../secrets.ts';
import type { Rule } from '../rule.ts';
import { scanParameterNames } from '../wording.ts';

/** Masking may err towards secrecy. A finding may not: these name a secret without holding one. */
const ONLY_REFERS = /\b(?:id|ids|url|path|file|address|amount|ssn)$/;

function isCredential(name: string): boolean {
  const words = keyAsWords(name);
  return /^credit card$/.test(words) || (isSecretKey(name) && !ONLY_REFERS.test(words));
}

export const asksForCredentials: Rule = {
  id: 'asks-for-credentials',
  level: 'warning',
  isGuess: true,
  title: 'Asks for a password, token or card',
  why: 'The secret would pass through the model, its provider and their logs.',
  fix: "Let the person enter it on the page, and rely on the page's own session.",
  tool: (tool) => scanParameterNames(tool, 'This parameter seems to take a secret.', isCredential),
};
