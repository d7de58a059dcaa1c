import { routeOf } from '../site/route.ts';
import { plainWordsOf } from '../text/words.ts';
import type { PageOutline } from './outline.ts';

const WORDING = /\b(sign ?[io]n|log ?[io]n|anmelden|connexion|se connecter|iniciar sesi|accedi|inloggen)\b/;
const IN_ADDRESS = /\b(sign ?[io]n|log ?[io]n|sso|saml|authorize|authenticate|auth$|sessions? new)\b/;
/** A page with more text than this is about something else, even if it has a form to sign in. */
const MOST_TEXT = 1500;

const titlesOf = ({ headings, buttons, textLength }: PageOutline): string[] =>
  textLength > MOST_TEXT ? headings : [...headings, ...buttons];

export function isSignInAddress(address: string): boolean {
  return IN_ADDRESS.test(plainWordsOf(`${URL.parse(address)?.hostname.split('.')[0]} ${routeOf(address)}`));
}

/** It takes two signs, since a settings page asks for a password too, and an article may be about logging in. */
export function looksLikeSignIn(asked: string, landed: string, outline?: PageOutline): boolean {
  const wasSent = routeOf(asked) !== routeOf(landed) || URL.parse(asked)?.host !== URL.parse(landed)?.host;
  const saysSo =
    isSignInAddress(landed) ||
    (outline && titlesOf(outline).some((text) => WORDING.test(plainWordsOf(text))));
  return [wasSent, saysSo, outline?.asksForPassword].filter(Boolean).length >= 2;
}
