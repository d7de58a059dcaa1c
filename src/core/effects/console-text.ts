import { describeError } from '../text/format.ts';

const SHOWN_KEYS = 8;

/** Goes by descriptors, since logging an object runs none of its getters and no `toJSON`. */
function preview(value: unknown, depth = 0): string {
  if (typeof value === 'function') return 'ƒ';
  if (typeof value === 'string' && depth > 0) return JSON.stringify(value);
  if (typeof value !== 'object' || value === null) return String(value);
  if (value instanceof Error) return describeError(value);
  const isArray = Array.isArray(value);
  if (depth > 1) return isArray ? '[…]' : '{…}';
  const keys = Object.keys(value);
  const members = keys.slice(0, SHOWN_KEYS).map((key) => {
    const descriptor = Object.getOwnPropertyDescriptor(value, key);
    const text = descriptor && 'value' in descriptor ? preview(descriptor.value, depth + 1) : '(…)';
    return isArray ? text : `${JSON.stringify(key)}: ${text}`;
  });
  if (keys.length > SHOWN_KEYS) members.push('…');
  return isArray ? `[${members.join(', ')}]` : `{${members.join(', ')}}`;
}

/** The line that a console makes of these arguments, with `%s` and its kin filled in. */
export function consoleText(args: readonly unknown[]): string {
  const [first, ...rest] = args;
  const fill = (specifier: string): string => {
    if (specifier === '%%') return '%';
    if (rest.length === 0) return specifier;
    const value = rest.shift();
    return specifier === '%c' ? '' : preview(value);
  };
  if (args.length === 0) return '';
  const start =
    typeof first === 'string' && rest.length > 0 ? first.replace(/%[sdifoOc%]/g, fill) : preview(first);
  return [start, ...rest.map((value) => preview(value))].join(' ').trim();
}
