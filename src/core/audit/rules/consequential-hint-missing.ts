import { effectOf, waitsForPerson } from '../../model/tool.ts';
import { quoteMatch, type Rule } from '../rule.ts';
import { anyOf, nameAsWords, soundsLikeRead, violationOnName } from '../wording.ts';

const ACTS = anyOf(
  /^(?:pay|buy|purchase|book|refund|donate|withdraw|delete|destroy|erase|purge|wipe)\b/,
  /^(?:place|submit|confirm|complete|make|cancel|issue|process) (?:\w+ )?(?:order|payment|purchase|checkout|booking|reservation|appointment|subscription|refund|transfer)$/,
  /^(?:send|transfer|wire) (?:\w+ )?(?:e?mail|message|sms|invit(?:e|ation)|invoice|payment|money|funds)s?$/,
  /^(?:charge card|close account)$/,
);
/** Exceptions: actions on the view or easily undone, and names in which "book" or "purchase" is a noun. */
const LOW_STAKES =
  /\b(?:filters?|cart|basket|selection|highlights?|markers?|layers?|draft|preview|cache|form|page|history view|details|info|search|list|status|options)$|\bcart\b/;
const ADMITS =
  /^(?:permanently (?:delet|remov|eras)es?|buys|pays|charges (?:the|a|your))\b|\b(?:cannot|can't) be undone\b|(?<!not )\birreversibl[ey]\b/i;

export const consequentialHintMissing: Rule = {
  id: 'consequential-hint-missing',
  level: 'warning',
  isGuess: true,
  title: 'Pays, sends or deletes without consequentialHint',
  why: 'An agent may run it without asking the person.',
  fix: 'Add annotations: { consequentialHint: true }. On a form, remove toolautosubmit.',
  tool(tool) {
    if (waitsForPerson(tool) || effectOf(tool) !== 'may-change-state' || soundsLikeRead(tool)) return [];
    const words = nameAsWords(tool);
    if (ACTS.test(words) && !LOW_STAKES.test(words))
      return [violationOnName(tool, 'Its name sounds like paying, booking, sending or deleting.')];
    const quote = quoteMatch(tool.description, ADMITS);
    return quote
      ? [
          {
            message: 'Its description says that the action is costly or final.',
            path: ['description'],
            quote,
          },
        ]
      : [];
  },
};
