import { boundOf, type Shape } from '../schema/shape.ts';
import { describedNumber } from './sample-described.ts';
import { numberForName, type Subject } from './sample-words.ts';

const NEIGHBOURS = 12;

/** Candidates for a number: one that suits the name, then the nearest that the bounds and step allow. */
export function* sampleNumbers(shape: Shape, subject: Subject): Generator<number> {
  const wanted = describedNumber(subject.description, numberForName(subject), subject.ordinal);
  yield wanted;

  const bound = (keyword: string, otherwise: number): number => boundOf(shape, keyword) ?? otherwise;
  const least = Math.max(bound('minimum', -Infinity), bound('exclusiveMinimum', -Infinity));
  const most = Math.min(bound('maximum', Infinity), bound('exclusiveMaximum', Infinity));
  const step = bound('multipleOf', 1);
  const nearest = Math.round(Math.min(Math.max(wanted, least), most) / step);
  // Rounding hides binary noise such as 0.30000000000000004.
  const tidy = (value: number): number => Number(value.toPrecision(15)) || 0;
  for (let distance = 0; distance < NEIGHBOURS; distance++) {
    yield* [tidy((nearest + distance) * step), tidy((nearest - distance) * step)];
  }
  yield* [tidy((least + most) / 2), least, most, Math.ceil(least), Math.floor(most)].filter(Number.isFinite);
}
