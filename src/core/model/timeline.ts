import { type Json, parseWithinDepth, prettyJson } from '../json/json.ts';
import type { Call, CallRecord } from './call.ts';
import { errorsWithin } from './thrown.ts';
import type { FrameInfo } from './tool.ts';

/** Two definitions under one name, each as JSON text. */
export interface Redefinition {
  name: string;
  before: string;
  after: string;
}

/** What one read of `getTools()` found to be different, so a flood of registrations is one entry. */
export interface ToolChangeRecord {
  type: 'tools';
  id: string;
  time: number;
  /** The document's path at the time, with its fragment if that is a route. */
  route?: string;
  added: string[];
  /** Those of `added` that were there already, with the same definition. */
  renewed?: string[];
  removed: string[];
  changed: Redefinition[];
}

export interface RejectionRecord {
  type: 'rejection';
  id: string;
  time: number;
  toolName: string;
  /** As a declaration's. */
  serial?: number;
  error: string;
  stack: string;
  /** The page has since aborted the attempt's signal, as a component does when it is unmounted or reloaded. */
  isWithdrawn?: boolean;
}

export type LogRecord = CallRecord | ToolChangeRecord | RejectionRecord;

export type ToolChange = ToolChangeRecord & { frame: FrameInfo };
export type Rejection = RejectionRecord & { frame: FrameInfo };
export type TimelineEntry = Call | ToolChange | Rejection;

/** Every text that a record holds. */
export function textsOf(record: LogRecord): (string | undefined)[] {
  switch (record.type) {
    case 'call': {
      const { toolName, input, thrown, outcome } = record;
      const ending =
        outcome.status === 'returned' ? outcome.text : outcome.status === 'failed' ? outcome.error : '';
      const errors = errorsWithin(thrown).flatMap(({ message, stack, properties }) => [
        message,
        stack,
        properties,
      ]);
      return [toolName, input, ending, ...errors];
    }
    case 'tools':
      return [
        ...record.added,
        ...record.removed,
        ...record.changed.flatMap(({ before, after }) => [before, after]),
      ];
    case 'rejection':
      return [record.toolName, record.error, record.stack];
  }
}

/** What a record's memory grows with. */
export function sizeOfRecord(record: LogRecord): number {
  return textsOf(record).reduce<number>((size, text) => size + (text?.length ?? 0), 0);
}

/** A definition as one text to compare: indented, with its schemas written out. */
export function readableDefinition(definition: string): string {
  const expand = (key: string, value: Json): Json =>
    key.endsWith('Schema') && typeof value === 'string' ? (parseWithinDepth(value) ?? value) : value;
  return prettyJson(JSON.parse(definition, expand));
}
