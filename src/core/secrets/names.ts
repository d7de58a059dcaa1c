import { isJsonObject, type Json, type JsonPath } from '../json/json.ts';
import { type Leaf, mapChildren } from '../json/map-json.ts';
import { plainWordsOf } from '../text/words.ts';

/**
 * What a name says of its value. A `password` may be any word or number. A `token` is any text, but no small
 * number. An `ambiguous` name, such as `authorization`, is as often a status, so the value must look secret too.
 */
export type NameKind = 'password' | 'token' | 'ambiguous';

/** A shorter secret, looked for in other text, would match ordinary words. */
export const MIN_ECHO_LENGTH = 4;

// All of these are matched against a name's lower-case words.
const PASSWORD =
  /pass ?(word|wd|phrase|code)s?\b|\b((new|old|cur|current|confirm|user|admin|db|login)?(pwd?|pswd)|(new|old|user)pass|mnemonic|(seed|recovery) phrase)\b/;
const SHORT_CODE =
  /\b([th]?otp|pin|cvv|cvc|csc|ssn|iban|(card|cc) ?(number|num|no)|(bank )?account ?number|social security number|security answer|(mfa|fa|tfa|sms|auth|two factor|security|verification|recovery|backup|one time|otp|pin) ?codes?)$/;
const TOKEN =
  /(\b(pass|jwt|[cx]srf|bearer|sid)|secret|token|(api|access|private|secret|signing|encryption|license|master|subscription) ?key|sess(ion)? ?id)$/;
const AMBIGUOUS =
  /\b(secrets?|tokens?|credentials?|authorization|cookies?|jwt|[cx]srf|otp|totp|(api|access|private|secret) ?keys?)\b/;
/** Ambiguous for their own value, but they say nothing of the values inside an object. */
const AMBIGUOUS_ALONE = /\b(auth|session|signature|sig|hmac)$/;
/** Words after a secret's name that still mean the secret itself. */
const QUALIFIER = /( (value|confirm|confirmation|again|repeat|new|old|string|header|input|raw))+$/;
/** Paging cursors, counts of a model's tokens, and facts about a secret. */
const HARMLESS =
  /\b(page|paging|pagination|next|continuation|cursor|sync|max|min|total|input|output|prompt|completion) ?tokens?\b|^(is|has|show|use|requires?) |\b(boarding|day|season|map) (pass|pin)$|\b(count|limit|type|name|length|colou?r|label|symbol|status|state|policy|strength|required|at|date|expiry|expires( in)?|url|uri|address|email|scopes?|amount|used|usage|error|message|description|ref|pattern|format|(?<!sess(ion)? )ids?)$/;

/** Keys that are named by the object around them: `card.number`, `password.new`. */
const COMPLETES_PARENT = /^(number|num|no|id|codes?|key)$/i;
const HOLDS_PASSWORD = /^(value|new|old|current|confirm)$/i;
/** What stands where a secret would, and is none. */
const NO_SECRET =
  /^(|true|false|null|undefined|none|required|optional|invalid|incorrect|missing|expired|string|\[masked\]|[*•]+)$/i;
const CACHED_NAMES = 1000;

interface NameReading {
  kind?: NameKind;
  isHarmless?: boolean;
  /** Random-looking values anywhere beneath it are secret. */
  coversChildren?: boolean;
}

function classify(name: string): NameReading {
  const words = plainWordsOf(name.slice(-200)).replace(QUALIFIER, '');
  if (HARMLESS.test(words)) return { isHarmless: true };
  if (PASSWORD.test(words) || SHORT_CODE.test(words)) return { kind: 'password', coversChildren: true };
  if (TOKEN.test(words)) return { kind: 'token', coversChildren: true };
  if (AMBIGUOUS.test(words)) return { kind: 'ambiguous', coversChildren: true };
  return AMBIGUOUS_ALONE.test(words) ? { kind: 'ambiguous' } : {};
}

/** A large result asks about the same few names for each of its values. */
const readings = new Map<string, NameReading>();

function readName(name: string): NameReading {
  const cached = readings.get(name);
  if (cached) return cached;
  if (readings.size === CACHED_NAMES) readings.clear();
  const reading = classify(name);
  readings.set(name, reading);
  return reading;
}

/** The one test of a name, whether it is a key, a query parameter, a header, a cookie or the name of a pair. */
export function kindOfName(name: string): NameKind | undefined {
  return readName(name).kind;
}

/** Whether text looks generated, unlike a word, a date, an address or an email. */
export function looksRandom(text: string): boolean {
  const start = text.slice(0, 200);
  if (start.length < 8 || /\s|^\d{4}-\d\d-\d\d|^[\d.,:/-]+$|^\w+:\/\/|^[\w.+-]+@[\w-]+\.\w/.test(start))
    return false;
  return /\d/.test(start) || /[a-z]{20}/i.test(start) || (start.match(/[a-z][A-Z]/g)?.length ?? 0) > 3;
}

/** Whether a value is secret under a name of this kind. */
export function isSecretValue(leaf: Leaf, kind: NameKind): boolean {
  const text = String(leaf);
  if (NO_SECRET.test(text)) return false;
  if (kind === 'password') return true;
  if (kind === 'token') return !/^\d{1,3}$/.test(text);
  return (
    looksRandom(text) || /^(?:(?:bearer|basic|digest|token) \S+$|digest \w+=|[\w.-]{1,80}=\S)/i.test(text)
  );
}

function kindAt(path: JsonPath, index: number): NameKind | undefined {
  const name = String(path[index]);
  const parent = path.findLast((step, at) => at < index && typeof step === 'string');
  const own = kindOfName(name);
  if (own || parent === undefined) return own;
  if (HOLDS_PASSWORD.test(name)) return kindOfName(String(parent)) === 'password' ? 'password' : undefined;
  if (!COMPLETES_PARENT.test(name)) return undefined;
  // The plural of a list is dropped, as in `cards[0].number`. A list of `sessions` is mostly an agenda.
  const joined = kindOfName(`${String(parent).replace(/(?<=card)s$/i, '')} ${name}`);
  if (joined === 'ambiguous') return undefined;
  return joined === 'token' ? 'ambiguous' : joined;
}

/** Whether the names on the way to a value make it a secret. An outer name never does so for a word or a number. */
export function isSecretByName(leaf: Leaf, path: JsonPath): boolean {
  const index = path.findLastIndex((step) => typeof step === 'string');
  if (index < 0) return false;
  const kind = kindAt(path, index);
  const isInList = index < path.length - 1;
  if (kind) return isSecretValue(leaf, kind === 'token' && isInList ? 'ambiguous' : kind);
  return (
    typeof leaf === 'string' &&
    path.some((step) => typeof step === 'string' && readName(step).coversChildren) &&
    !readName(String(path[index])).isHarmless &&
    looksRandom(leaf)
  );
}

const PAIR_NAME_KEYS = ['name', 'Name', 'key', 'Key', 'field', 'header', 'label', 'id', 'type'];

/**
 * The path of a child, for `isSecretByName`. The value of a pair goes by the pair's name, in
 * `{name: "password", value: …}` and in `[["password", …]]`.
 */
export function namedPath(parent: Json, path: JsonPath, step: string | number): JsonPath {
  let names: (Json | undefined)[] = [];
  if (isJsonObject(parent) && /^values?$/i.test(String(step))) {
    names = PAIR_NAME_KEYS.map((key) => parent[key]);
  } else if (step === 1 && Array.isArray(parent) && parent.length === 2 && typeof path.at(-1) === 'number') {
    names = [parent[0]];
  }
  const name = names.find((one) => typeof one === 'string' && one.length <= 40 && kindOfName(one));
  return [...path, typeof name === 'string' ? name : step];
}

/** As `mapLeaves`, with the paths that `namedPath` gives. */
export function mapNamedLeaves(
  value: Json,
  replace: (leaf: Leaf, path: JsonPath) => Json,
  path: JsonPath = [],
): Json {
  if (typeof value === 'string' || typeof value === 'number') return replace(value, path);
  return mapChildren(value, (child, step) => mapNamedLeaves(child, replace, namedPath(value, path, step)));
}
