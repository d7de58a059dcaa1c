import type { JSX } from 'preact';

interface CheckboxProps {
  label: string;
  checked: boolean;
  onChange(checked: boolean): void;
  hint?: string;
}

export function Checkbox({ label, checked, onChange, hint }: CheckboxProps): JSX.Element {
  return (
    <label class="checkbox" title={hint}>
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}
