import type { LogRecord } from '../core/model/timeline.ts';
import type { FrameUpdate } from './port.ts';

/** Below 64 kB, a message needs no shared memory of its own. */
const PART_LENGTH = 60_000;

/** A part of a call's result, which comes before that call's record. */
interface ResultPart {
  id: string;
  part: string;
}

export type PortMessage = FrameUpdate[] | ResultPart;

type TextChange = (text: string, id: string) => string;

function withResultText(record: LogRecord, change: TextChange): LogRecord {
  if (record.type !== 'call' || record.outcome.status !== 'returned') return record;
  return { ...record, outcome: { ...record.outcome, text: change(record.outcome.text, record.id) } };
}

function withResultTexts(updates: FrameUpdate[], change: TextChange): FrameUpdate[] {
  return updates.map((update) =>
    update.type === 'records'
      ? { ...update, records: update.records.map((record) => withResultText(record, change)) }
      : update,
  );
}

/**
 * The messages that carry these updates. Long results go ahead in parts, so that the page, the browser and the
 * panel copy them at the same time, and not one after the other.
 */
export function splitLongResults(updates: FrameUpdate[]): PortMessage[] {
  const parts: ResultPart[] = [];
  const rest = withResultTexts(updates, (text, id) => {
    let start = 0;
    for (; text.length - start > PART_LENGTH; start += PART_LENGTH)
      parts.push({ id, part: text.slice(start, start + PART_LENGTH) });
    return text.slice(start);
  });
  return [...parts, rest];
}

/** A listener for one port, which passes on updates with their results whole. */
export function joinLongResults(onUpdates: (updates: FrameUpdate[]) => void): (message: PortMessage) => void {
  const starts = new Map<string, string>();
  return (message) => {
    if (!Array.isArray(message)) {
      starts.set(message.id, (starts.get(message.id) ?? '') + message.part);
      return;
    }
    const whole =
      starts.size > 0 ? withResultTexts(message, (end, id) => (starts.get(id) ?? '') + end) : message;
    starts.clear();
    onUpdates(whole);
  };
}
