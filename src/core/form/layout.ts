import { plural } from '../format.ts';
import { tupleLength } from '../schema/children.ts';
import { isRecursive, type Shape } from '../schema/shape.ts';
import type { Control } from './controls.ts';
import { type Entry, isNull, isOmitted, itemsOf, membersOf, sentItems, sentMembers } from './entry.ts';
import { currentProperties } from './members.ts';

const MAX_OPEN_DEPTH = 3;
const MAX_OPEN_PROPERTIES = 8;

/** An object that is not being sent shows its fields only if it is small, shallow and not a recursion. */
export function startsOpen(shape: Shape, entry: Entry, depth: number): boolean {
  if (!isOmitted(entry)) return !isNull(entry);
  return (
    depth <= MAX_OPEN_DEPTH &&
    !isRecursive(shape) &&
    currentProperties(shape, entry).length <= MAX_OPEN_PROPERTIES
  );
}

/** The keys or indexes that get a field of their own. */
export function childSteps(shape: Shape, control: Control, entry: Entry): (string | number)[] {
  if (control === 'list')
    return Array.from({ length: Math.max(itemsOf(entry).length, tupleLength(shape)) }, (_, index) => index);
  if (control !== 'object') return [];
  return [...currentProperties(shape, entry), ...membersOf(entry)].map(({ key }) => key);
}

/** What an object or array sends, in a word or two. */
export function summarize(entry: Entry): string {
  if (entry.kind === 'array')
    return sentItems(entry).length > 0 ? plural(sentItems(entry).length, 'item') : 'empty array';
  if (entry.kind === 'object')
    return sentMembers(entry).length > 0 ? plural(sentMembers(entry).length, 'key') : 'empty object';
  return isNull(entry) ? 'null' : 'omitted';
}
