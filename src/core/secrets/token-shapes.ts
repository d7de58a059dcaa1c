import type { SecretSpan } from './span.ts';

/**
 * Tokens that are known by their look alone. A pattern with a group masks only that group, which ends the match.
 * Every repeat is bounded or cannot backtrack, since these read results of any length.
 *
 * secretlint's rules were weighed as a source: they import `node:path`, run only asynchronously, export no
 * patterns, and have none for a JWT or a bearer token.
 */
const SHAPES: [reason: string, pattern: RegExp][] = [
  ['Shaped like a JWT', /(?<![\w-])eyJ[\w-]{8,2000}\.[\w-]{0,16000}\.[\w.-]{8,}/g],
  ['A bearer token', /\bbearer(?: {1,4}|%20|\+)((?=[\w.~+/-]{0,64}[\d=_]|[a-z]{20})[\w.~+/-]{8,}=*)/gi],
  [
    'Basic credentials',
    /\b[Bb]asic ((?=[a-z\d]{0,64}[A-Z])(?=[A-Za-z]{0,64}[\d=+]|(?:[a-z]{0,8}[A-Z]){4})[A-Za-z\d+/]{10,}=*)/g,
  ],
  ['A password in an address', /:\/\/[^\s/:@"]{0,100}:([^\s/"]{1,200})(?=@)/g],
  [
    'A private key',
    // The body runs to the END line, past an encrypted key's headers, or to where the text was cut.
    /-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:[^-"]|-(?!----)){0,20000}/g,
  ],
  [
    'Shaped like an API key',
    new RegExp(
      `\\b(?:${[
        /(?:sk|rk)[-_](?=[\w-]{0,64}\d)[\w-]{16,}/, // OpenAI, Anthropic, Stripe
        /(?:gh[pousr]_|github_pat_|gl(?:pat|rt|dt)-|xox[abeprs]-|xapp-|AIza|GOCSPX-|ya29\.)[\w-]{16,}/,
        /(?:npm|hf|gsk|whsec|ntn|lin_api|shp(?:at|ca|pa|ss)|do[opr]_v1|sbp|vc[pikar]|glsa)_[A-Za-z\d]{30,}/,
        /(?:figd_|dckr_pat_|pypi-AgE|hv[sb]\.|sntry[su]_|sq0(?:atp|csp)-|ops_eyJ|glc_eyJ)[\w-]{20,}/,
        /(?:AKIA|ASIA)[A-Z\d]{16}\b/,
        /SG\.[\w-]{16,32}\.[\w-]{16,}/,
        /dapi[a-f\d]{32}\b/,
        /AGE-SECRET-KEY-1[A-Z\d]{50,}/,
      ]
        .map(({ source }) => source)
        .join('|')})`,
      'g',
    ),
  ],
  ['A webhook secret', /(?:hooks\.slack\.com\/services|discord(?:app)?\.com\/api\/webhooks)\/([\w/-]{30,})/g],
];

const SHORTEST_MATCH = 6;

export function findTokens(text: string): SecretSpan[] {
  const spans: SecretSpan[] = [];
  if (text.length < SHORTEST_MATCH) return spans;
  for (const [reason, pattern] of SHAPES) {
    // Unlike `matchAll`, `exec` does not copy the pattern for each of a large result's strings.
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const value = match[1] ?? match[0];
      const end = pattern.lastIndex;
      if (value !== '[masked]') spans.push({ start: end - value.length, end, value, reason });
    }
  }
  return spans;
}
