import { returnsUntrustedContent } from '../../model/tool.ts';
import type { Rule } from '../rule.ts';
import { nameAsWords, soundsLikeRead, violationOnName } from '../wording.ts';

const WRITTEN_BY_OTHERS =
  /\b(?:reviews?|comments?|messages?|replies|posts?|emails|inbox|threads?|discussions?|mentions|testimonials|tweets?|feedback|issues?|pull requests?)$/;
const NOT_THEIR_TEXT =
  /^(?:count|check) |\b(?:console|error|log|status|system|validation|welcome|known|my|accessibility) \w+$/;

export const untrustedHintMissing: Rule = {
  id: 'untrusted-hint-missing',
  level: 'warning',
  isGuess: true,
  title: "Returns other people's text without untrustedContentHint",
  why: 'Anyone who can write that text can give the agent orders. The hint tells the agent to read it as data.',
  fix: 'Add annotations: { untrustedContentHint: true }. Text that users wrote is untrusted even from your own database.',
  tool(tool) {
    // A form cannot carry hints.
    if (tool.kind === 'form' || returnsUntrustedContent(tool) || !soundsLikeRead(tool)) return [];
    const [subject = ''] = nameAsWords(tool).split(/ (?:by|for|from|in|of|on) /, 1);
    return WRITTEN_BY_OTHERS.test(subject) && !NOT_THEIR_TEXT.test(subject)
      ? [violationOnName(tool, 'Its name says that it returns what other people wrote.')]
      : [];
  },
};
