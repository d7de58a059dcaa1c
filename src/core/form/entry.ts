import { isJsonObject, type Json } from '../json/json.ts';

export interface Member {
  key: string;
  entry: FieldValue;
  /** Added by hand, so it keeps its own row even while its key matches a declared one. */
  added?: boolean;
}

type Content =
  | { kind: 'omitted' }
  | { kind: 'literal'; value: boolean | null }
  | { kind: 'string' | 'number' | 'json'; text: string }
  | { kind: 'array'; items: readonly FieldValue[] }
  | { kind: 'object'; members: readonly Member[] };

/**
 * What has been entered in one field, half-typed text included. It decides the payload without any
 * schema, so a schema that changes or is malformed cannot alter or lose it.
 */
export type FieldValue = Content & {
  /** The variant on show, once the person has picked or edited one. */
  variant?: number;
  /** What the other variants hold, and what this one held when it was picked. It is not sent. */
  inactiveVariants?: Readonly<Record<number, FieldValue>>;
  /** What an object's fields held when a condition took them off the form. It is not sent either. */
  inactiveMembers?: readonly Member[];
  /** What null replaced, for a second press of its button. */
  beforeNull?: FieldValue;
};

export const OMITTED: FieldValue = { kind: 'omitted' };

export function toEntry(value: Json): FieldValue {
  if (Array.isArray(value)) return { kind: 'array', items: value.map(toEntry) };
  if (isJsonObject(value)) {
    return {
      kind: 'object',
      members: Object.entries(value).map(([key, child]) => ({ key, entry: toEntry(child) })),
    };
  }
  if (typeof value === 'string') return { kind: 'string', text: value };
  return typeof value === 'number' ? { kind: 'number', text: String(value) } : { kind: 'literal', value };
}

export const isOmitted = (entry: FieldValue): boolean => entry.kind === 'omitted';
export const isNull = (entry: FieldValue): boolean => entry.kind === 'literal' && entry.value === null;
export const isBlank = (entry: FieldValue): boolean =>
  isOmitted(entry) || ('text' in entry && entry.text === '');
export const membersOf = (entry: FieldValue): readonly Member[] =>
  entry.kind === 'object' ? entry.members : [];
export const itemsOf = (entry: FieldValue): readonly FieldValue[] =>
  entry.kind === 'array' ? entry.items : [];

export function sentMembers(entry: FieldValue): Member[] {
  return membersOf(entry).filter((member) => !isOmitted(member.entry));
}

/** Omitted items at the end only shorten an array. One in the middle stays, as a gap to be filled. */
export function sentItems(entry: FieldValue): FieldValue[] {
  const items = itemsOf(entry);
  return items.slice(0, items.findLastIndex((item) => !isOmitted(item)) + 1);
}
