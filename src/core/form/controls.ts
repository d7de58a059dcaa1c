import { isFreeForm, itemModel, tupleLength } from '../schema/children.ts';
import { valuesOf } from '../schema/parts.ts';
import type { Option, Shape } from '../schema/shape.ts';
import { isSameJson } from '../schema/values.ts';
import { type FieldValue, isNull, isOmitted, itemsOf } from './entry.ts';
import { valueOfEntry } from './read-entry.ts';

export type Control = 'text' | 'number' | 'choice' | 'checklist' | 'list' | 'object' | 'json';

const MAX_CHECKBOXES = 40;

export function optionIndex(options: Option[], entry: FieldValue): number {
  const value = valueOfEntry(entry);
  return options.findIndex((option) => isSameJson(option.value, value));
}

/** Whether the shape's own control can show the entry without changing it. */
export function canShow(shape: Shape, entry: FieldValue): boolean {
  if (isOmitted(entry) || isNull(entry) || shape.kind === 'any') return true;
  if (entry.kind === 'json') return isFreeForm(shape);
  if (shape.kind === 'choice') return optionIndex(shape.options, entry) >= 0;
  return entry.kind === (shape.kind === 'integer' ? 'number' : shape.kind);
}

/** The options of an array that is a set of choices. */
export function checklistOptions(shape: Shape): Option[] {
  const isSet = valuesOf(shape.parts, 'uniqueItems').includes(true) && tupleLength(shape) === 0;
  const { variants } = itemModel(shape, 0);
  const { options } = variants[0];
  return isSet && variants.length === 1 && options.length <= MAX_CHECKBOXES ? options : [];
}

function fitsChecklist(shape: Shape, entry: FieldValue): boolean {
  const options = checklistOptions(shape);
  if (options.length === 0) return false;
  const checked = itemsOf(entry).flatMap((item) => (isOmitted(item) ? [] : optionIndex(options, item)));
  return !checked.includes(-1) && new Set(checked).size === checked.length;
}

/** A value that its schema's control could not show faithfully gets a JSON field. */
export function controlFor(shape: Shape, entry: FieldValue): Control {
  if (!canShow(shape, entry)) return 'json';
  if (shape.kind === 'object' && !shape.parent && entry.kind === 'object') return 'object';
  if (isFreeForm(shape)) return 'json';
  switch (shape.kind) {
    case 'string':
      // A text box turns a carriage return into a line feed.
      return entry.kind === 'string' && entry.text.includes('\r') ? 'json' : 'text';
    case 'integer':
      return 'number';
    case 'array':
      return fitsChecklist(shape, entry) ? 'checklist' : 'list';
    case 'any':
      return 'json';
    default:
      return shape.kind;
  }
}
