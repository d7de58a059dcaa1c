/** Too short a secret, looked for in other text, would match ordinary words. */
const MIN_ECHO_LENGTH = 4;

interface EchoIndex {
  secrets: Set<string>;
  /** By how a secret starts, longest first. */
  lengths: Map<string, number[]>;
}

const indexes = new WeakMap<readonly string[], EchoIndex>();

/** Lets a text be searched for all the secrets in one pass, however many there are. */
function indexOf(known: readonly string[]): EchoIndex {
  const built = indexes.get(known);
  if (built) return built;
  const findable = known.filter(({ length }) => length >= MIN_ECHO_LENGTH);
  // An error message often quotes the input as JSON.
  const secrets = new Set(findable.flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1)]));
  const lengths = new Map<string, number[]>();
  for (const secret of [...secrets].sort((a, b) => b.length - a.length)) {
    const start = secret.slice(0, MIN_ECHO_LENGTH);
    const sameStart = lengths.get(start) ?? [];
    if (sameStart.at(-1) !== secret.length) sameStart.push(secret.length);
    lengths.set(start, sameStart);
  }
  indexes.set(known, { secrets, lengths });
  return { secrets, lengths };
}

export function isEcho(text: string, known: readonly string[]): boolean {
  return indexOf(known).secrets.has(text);
}

/** Replaces each of the `known` secrets in a text. Secrets that overlap are replaced together. */
export function replaceEchoes(text: string, known: readonly string[], mask: string): string {
  if (known.length === 0) return text;
  const { secrets, lengths } = indexOf(known);
  let masked = '';
  let end = 0;
  for (let at = 0; at < text.length; at++) {
    const length = lengths
      .get(text.slice(at, at + MIN_ECHO_LENGTH))
      ?.find((one) => secrets.has(text.slice(at, at + one)));
    if (!length) continue;
    if (at >= end) masked += text.slice(end, at) + mask;
    end = Math.max(end, at + length);
  }
  return masked + text.slice(end);
}
