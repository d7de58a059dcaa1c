import type { JSX } from 'preact';
import { revealHidden } from '../../core/text/hidden-characters.ts';

interface SelectProps<Value extends string> {
  label: string;
  value: Value;
  options: readonly (readonly [value: Value, text: string])[];
  onChange(value: Value): void;
}

export function Select<Value extends string>({
  label,
  value,
  options,
  onChange,
}: SelectProps<Value>): JSX.Element {
  return (
    <label class="labelled">
      <span>{label}</span>
      <select
        aria-label={label}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value as Value)}
      >
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {revealHidden(text)}
          </option>
        ))}
      </select>
    </label>
  );
}
