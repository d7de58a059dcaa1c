import { isRecursive, type Shape } from '../schema/shape.ts';
import { plural } from '../text/format.ts';
import { type FieldValue, isNull, isOmitted, sentItems, sentMembers } from './entry.ts';
import { rowSteps } from './rows.ts';

const MAX_OPEN_DEPTH = 3;
const MAX_OPEN_ROWS = 8;

/** An object or tuple that is not being sent shows its fields only if it is small, shallow and not a recursion. */
export function startsOpen(shape: Shape, entry: FieldValue, depth: number): boolean {
  if (!isOmitted(entry)) return !isNull(entry);
  return depth <= MAX_OPEN_DEPTH && !isRecursive(shape) && rowSteps(shape, entry).length <= MAX_OPEN_ROWS;
}

/** What an object or array sends, in a word or two. */
export function summarizeValue(entry: FieldValue): string {
  if (entry.kind === 'array')
    return sentItems(entry).length > 0 ? plural(sentItems(entry).length, 'item') : 'empty array';
  if (entry.kind === 'object')
    return sentMembers(entry).length > 0 ? plural(sentMembers(entry).length, 'key') : 'empty object';
  return isNull(entry) ? 'null' : 'omitted';
}
