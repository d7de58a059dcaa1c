import { actionOf } from '../../hints/action.ts';
import { couldMarkUntrusted, missingUntrustedHint } from '../../hints/missing-hints.ts';
import { findAuthoredText } from '../../hints/untrusted.ts';
import { readResult } from '../../model/call.ts';
import type { Rule } from '../rule.ts';

export const untrustedHintMissing: Rule = {
  id: 'untrusted-hint-missing',
  level: 'warning',
  isGuess: true,
  title: "Returns other people's text without untrustedContentHint",
  why: 'Anyone who can write that text can give the agent orders. The hint tells the agent to read it as data.',
  fix: 'Add annotations: { untrustedContentHint: true }. Text that users wrote is untrusted even from your own database.',
  tool(tool) {
    const clue = missingUntrustedHint(tool);
    return clue ? [clue] : [];
  },
  call({ tool, outcome }) {
    if (outcome.status !== 'returned' || !tool || !couldMarkUntrusted(tool)) return [];
    // A tool that posts a review gives back the user's own.
    if (missingUntrustedHint(tool) || actionOf(tool)?.kind === 'write') return [];
    const keys = findAuthoredText(readResult(outcome).value ?? null);
    return keys ? [{ message: 'Its result holds text with an author.', detail: keys.join(', ') }] : [];
  },
};
