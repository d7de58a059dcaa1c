import { InvalidArgumentError } from 'commander';
import { ALLOWANCE_HINT, type Allowance, readAllowance, readOrigin } from '../core/model/allow-list.ts';
import { VALID_TOOL_NAME } from '../core/model/frame.ts';

const MAX_SECONDS = 600;

/** For an option that may be given many times. */
export function repeatable<Value>(
  parse: (text: string) => Value,
): (text: string, earlier?: Value[]) => Value[] {
  return (text, earlier = []) => [...earlier, parse(text)];
}

export function parseSeconds(text: string): number {
  const seconds = text.trim() ? Number(text) : Number.NaN;
  if (seconds >= 0 && seconds <= MAX_SECONDS) return seconds;
  throw new InvalidArgumentError(`Give a number of seconds from 0 to ${MAX_SECONDS}.`);
}

export function countUpTo(most: number): (text: string) => number {
  return (text) => {
    const count = Number(text);
    if (Number.isInteger(count) && count >= 1 && count <= most) return count;
    throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
  };
}

export function parseToolName(text: string): string {
  if (VALID_TOOL_NAME.test(text)) return text;
  throw new InvalidArgumentError("Give one tool's name, and repeat the option for another.");
}

export function parseAllowance(text: string): Allowance {
  const allowance = readAllowance(text);
  if (!allowance) throw new InvalidArgumentError(ALLOWANCE_HINT);
  return allowance;
}

export function parseOrigin(text: string): string {
  const origin = readOrigin(text);
  if (origin?.startsWith('http') && !origin.includes('*')) return origin;
  throw new InvalidArgumentError(
    'Give one origin, such as https://staging.example.com, and repeat the option for another.',
  );
}
