import RandExp from 'randexp';
import { formatOf } from '../schema/formats.ts';
import { textOf } from '../schema/parts.ts';
import { boundOf, type Shape } from '../schema/shape.ts';
import { momentsOf, type Subject, textForFormat, textsForName } from './sample-words.ts';

const PATTERN_ATTEMPTS = 24;
const MAX_LENGTH = 10_000;

/** Texts made from the pattern itself: orderly ones such as `ABC-123` first, then scattered ones. */
function* textsForPattern(pattern: string, least: number): Generator<string> {
  let generator: RandExp;
  try {
    generator = new RandExp(pattern);
  } catch {
    return;
  }
  generator.defaultRange.subtract(0, 0xffff).add(0x61, 0x7a).add(0x41, 0x5a).add(0x30, 0x39).add(0x20, 0x20);
  for (let attempt = 0; attempt < PATTERN_ATTEMPTS; attempt++) {
    const stride = attempt < 2 ? 1 : attempt * 7 + 1;
    let step = attempt;
    generator.max = attempt % 2 === 0 ? Math.max(4, least) : 4 + attempt;
    generator.randInt = (from, to): number => {
      // Short ranges are mostly counts of repeats, and the longest reads best.
      if (attempt < 2 && to - from <= generator.max && to - from !== 9) return to;
      step += stride;
      return from + ((step - (to - from === 9 ? 0 : 1)) % (to - from + 1));
    };
    yield generator.gen();
  }
}

/** Candidates for a string, most readable first. The validator picks among them. */
export function* sampleTexts(shape: Shape, subject: Subject): Generator<string> {
  const least = Math.min(boundOf(shape, 'minLength') ?? 0, MAX_LENGTH);
  const most = boundOf(shape, 'maxLength');
  const fit = (text: string): string => text.padEnd(least, ` ${text}`).slice(0, most);
  const moments = momentsOf(subject);

  const format = formatOf(shape);
  if (format?.picker) yield moments[format.picker] + (format.zoned ? ':00Z' : '');
  const formatted = textForFormat(textOf(shape.parts, 'format'), subject);
  if (formatted) yield formatted;

  const named = textsForName(subject);
  yield* named;
  const pattern = textOf(shape.parts, 'pattern');
  if (pattern !== undefined) {
    yield* named.flatMap((text) => [text.toUpperCase(), text.toLowerCase().replace(/\W/g, '')]);
    yield* [...Object.values(moments), `${moments['datetime-local']}:00Z`];
    yield* ['email', 'uri', 'uuid'].flatMap((name) => textForFormat(name, subject) ?? []);
  }
  yield* [...named, 'sample', 'text'].map(fit);
  if (pattern === undefined) return;
  for (const text of textsForPattern(pattern, least))
    yield* [text, text.padEnd(least, text.at(-1)).slice(0, most)];
  yield 'Sample-text-123!'.padEnd(least, 'x');
}
