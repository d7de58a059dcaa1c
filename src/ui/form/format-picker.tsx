import type { JSX } from 'preact';
import type { Picker } from '../../core/schema/formats.ts';

interface Props {
  type: Picker;
  zoned?: boolean;
  name: string;
  text: string;
  onPick(text: string): void;
}

/** Seconds and the local offset, such as `:00+01:00`, for a picked time or date and time. */
function zoneSuffix(picked: string): string {
  const moment = picked.includes('T') ? new Date(picked) : new Date();
  const zone = new Intl.DateTimeFormat('en', { timeZoneName: 'longOffset' }).format(moment);
  return `:00${/[+-]\d\d:\d\d$/.exec(zone)?.[0] ?? 'Z'}`;
}

/** Only the button of a native input. The text box beside it holds the value, valid or not. */
export function FormatPicker({ type, zoned, name, text, onPick }: Props): JSX.Element {
  const local = zoned ? (/^.*?\d\d:\d\d/.exec(text)?.[0] ?? '') : text;
  return (
    <input
      // The union of input types is wider than any one member of Preact's typings.
      type={type as 'date'}
      class="field-picker"
      aria-label={`Pick ${name}`}
      value={type === 'color' && !/^#[\da-f]{6}$/i.test(local) ? '#808080' : local}
      onInput={({ currentTarget: { value } }) => onPick(zoned && value ? value + zoneSuffix(value) : value)}
    />
  );
}
