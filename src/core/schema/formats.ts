import { textOf } from './parts.ts';
import type { Shape } from './shape.ts';

export type Picker = 'date' | 'time' | 'datetime-local' | 'month' | 'week' | 'color';

export interface Format {
  /** How it is written, for hints and messages. */
  words: string;
  /** The type of the native input that can pick one. */
  picker?: Picker;
  /** RFC 3339 wants seconds and an offset, which native pickers leave out. */
  zoned?: boolean;
}

const CLOCK = '([01][0-9]|2[0-3]):[0-5][0-9]';
const MONTH = '[0-9]{4}-(0[1-9]|1[0-2])';
const SECONDS = ['', '(:[0-5][0-9])?', '(:[0-5][0-9](\\.[0-9]{1,3})?)?'];

/** For these form fields, Chrome puts a regular expression where the name of a format belongs. */
export const CHROME_FORMATS = new Map<string, Format>([
  ...SECONDS.flatMap((seconds): [string, Format][] => {
    const clock = seconds ? 'hh:mm[:ss]' : 'hh:mm';
    return [
      [`^${CLOCK}${seconds}$`, { words: clock, picker: 'time' }],
      [`^${MONTH}-[0-9]{2}T${CLOCK}${seconds}$`, { words: `YYYY-MM-DDT${clock}`, picker: 'datetime-local' }],
    ];
  }),
  [`^${MONTH}$`, { words: 'YYYY-MM', picker: 'month' }],
  ['^[0-9]{4}-W(0[1-9]|[1-4][0-9]|5[0-3])$', { words: 'YYYY-Www', picker: 'week' }],
  ['^#[0-9a-zA-Z]{6}$', { words: '#rrggbb', picker: 'color' }],
]);

const FORMATS = new Map<string, Format>([
  ...CHROME_FORMATS,
  ['date', { words: 'YYYY-MM-DD', picker: 'date' }],
  ['time', { words: 'hh:mm:ssZ', picker: 'time', zoned: true }],
  ['date-time', { words: 'YYYY-MM-DDThh:mm:ssZ', picker: 'datetime-local', zoned: true }],
  ['color', { words: '#rrggbb', picker: 'color' }],
]);

export function formatNamed(name: string): Format {
  return FORMATS.get(name) ?? { words: name };
}

export function formatOf({ parts }: Shape): Format | undefined {
  const name = textOf(parts, 'format');
  return name === undefined ? undefined : formatNamed(name);
}
