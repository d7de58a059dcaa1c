import { InvalidArgumentError } from 'commander';
import type { Allowance } from '../../core/model/allow-list.ts';
import { VALID_TOOL_NAME } from '../../core/model/frame.ts';
import { parsePageUrl } from '../page-url.ts';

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

/** `name`, or `name@origin`. */
export function parseAllowance(text: string): Allowance {
  const [tool = '', address, ...rest] = text.split('@');
  if (!VALID_TOOL_NAME.test(tool) || rest.length > 0) {
    throw new InvalidArgumentError('Give one tool, as place_order or as pay@https://pay.example.com.');
  }
  return address === undefined ? { tool } : { tool, origin: new URL(parsePageUrl(address)).origin };
}
