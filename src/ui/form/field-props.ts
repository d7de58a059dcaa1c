import type { ComponentChildren } from 'preact';
import type { FieldValue } from '../../core/form/entry.ts';
import type { JsonPath } from '../../core/json/json.ts';
import type { Model } from '../../core/schema/model.ts';
import type { Shape } from '../../core/schema/shape.ts';
import type { FocusNext } from './row-focus.ts';

export interface FieldProps {
  model: Model;
  entry: FieldValue;
  path: JsonPath;
  /** The accessible name, with hidden characters already revealed. */
  name: string;
  /** A required text box that is blank sends the empty string; any other sends nothing. */
  required: boolean;
  onChange(entry: FieldValue): void;
  /** In place of the key, for items and map entries. */
  label?: ComponentChildren;
  /** In place of the Omit button, for rows that can be removed. */
  actions?: ComponentChildren;
}

/** For whatever edits a field's value, once its variant is known. */
export interface ControlProps extends Pick<FieldProps, 'entry' | 'path' | 'name' | 'required' | 'onChange'> {
  shape: Shape;
  /** For the one element that stands for the field. */
  attributes: {
    id: string;
    'aria-label': string;
    'aria-describedby': string;
    'aria-invalid': boolean;
    'aria-required': boolean;
  };
}

/** For the rows of an array or object. */
export interface RowsProps extends Omit<ControlProps, 'attributes'> {
  focus: FocusNext;
}
