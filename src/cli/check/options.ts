import { InvalidArgumentError } from 'commander';
import type { Allowance } from '../../core/model/allow-list.ts';
import { ALLOWANCE_HINT, readAllowance } from '../../core/model/allow-list.ts';

export const FORMATS = ['text', 'json', 'junit'] as const;
export type ReportFormat = (typeof FORMATS)[number];

const MAX_SECONDS = 600;

export interface CheckOptions {
  suite?: string[];
  allow?: Allowance[];
  mute?: string[];
  format: ReportFormat;
  output?: string;
  storageState?: string;
  wait: number;
  timeout: number;
  allowIncomplete?: boolean;
  browserArg?: string[];
}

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

export function parseAllowance(text: string): Allowance {
  const allowance = readAllowance(text);
  if (!allowance) throw new InvalidArgumentError(ALLOWANCE_HINT);
  return allowance;
}
