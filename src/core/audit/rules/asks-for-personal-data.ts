import { plainWordsOf } from '../../text/words.ts';
import type { Rule } from '../rule.ts';
import { scanParameterNames } from '../wording.ts';

/** Names, emails and delivery addresses are left out: most tools that ask for them need them. */
const PERSONAL =
  /\b(?:ssn|social security|passport|national id|tax id|drivers? licen[cs]e|date of birth|birth ?(?:date|day)|dob|maiden name|iban|bank account|routing number|medical (?:history|record)|ethnicity|religion|sexual orientation)(?: (?:number|no|id))?$/;

export const asksForPersonalData: Rule = {
  id: 'asks-for-personal-data',
  level: 'warning',
  isGuess: true,
  title: 'Asks for sensitive personal data',
  why: 'An agent may fill it in from what it knows of the person, without their noticing.',
  fix: "Ask only for what the task needs. Take it from the person's account, or let them enter it on the page.",
  tool: (tool) =>
    scanParameterNames(tool, 'This parameter seems to take personal data.', (name) =>
      PERSONAL.test(plainWordsOf(name)),
    ),
};
