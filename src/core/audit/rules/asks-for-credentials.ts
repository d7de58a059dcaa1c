import { kindOfName } from '../../secrets/names.ts';
import { plainWordsOf } from '../../text/words.ts';
import type { Rule } from '../rule.ts';
import { scanParameterNames } from '../wording.ts';

/** Names that are masked in exports but are not credentials, so this rule does not report them. */
const NOT_A_CREDENTIAL =
  /\b(?:sess(?:ion)?(?: ?id)?|sid|auth|signature|sig|hmac|ssn|social security number|iban|account ?number)$/;
const HOLDS_IT = /^(?:code|value|confirm|confirmation)$/;

const isSecretName = (name: string): boolean => kindOfName(name) !== undefined;

/** The secret must be what the name is about: `jwtAudience` and `tokenId` hold none. */
function isCredential(name: string): boolean {
  const words = plainWordsOf(name);
  if (words === 'credit card') return true;
  if (!isSecretName(name) || NOT_A_CREDENTIAL.test(words)) return false;
  const lastStart = words.lastIndexOf(' ') + 1;
  const last = words.slice(lastStart);
  return isSecretName(last) || HOLDS_IT.test(last) || !isSecretName(words.slice(0, lastStart));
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
