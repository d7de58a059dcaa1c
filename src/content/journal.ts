import { BoundedLog } from '../core/model/bounded-log.ts';
import { type CallRecord, isOwnCall, isPending } from '../core/model/call.ts';
import { LIMITS } from '../core/model/limits.ts';
import type { LogRecord, RejectionRecord } from '../core/model/timeline.ts';
import { setRecent } from '../core/util/recent.ts';

export interface Journal {
  log: BoundedLog<LogRecord>;
  /** The latest, which outlast the log. */
  rejections(): RejectionRecord[];
  newId(): string;
  write(record: LogRecord): void;
  /** Takes the records that panels have not been sent yet. */
  takeUnsent(): LogRecord[];
  clear(): void;
}

/** The document's log. The end of one of our calls goes out at once, and all else in batches. */
export function createJournal(send: () => void, onCallBegun?: (call: CallRecord) => void): Journal {
  const log = new BoundedLog<LogRecord>(LIMITS.documentLog);
  const unsent = new Map<string, LogRecord>();
  const rejections = new Map<string, RejectionRecord>();
  const prefix = Math.random().toString(36).slice(2);
  let count = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  return {
    log,
    rejections: () => [...rejections.values()],
    newId: () => `${prefix}-${++count}`,
    write(record) {
      if (record.type === 'call' && !log.get(record.id)) onCallBegun?.(record);
      log.put(record);
      if (record.type === 'rejection') setRecent(rejections, record.id, record, LIMITS.rejectionsPerDocument);
      unsent.set(record.id, record);
      if ((record.type === 'call' && isOwnCall(record) && !isPending(record)) || unsent.size >= 200) send();
      else timer ??= setTimeout(send, 10);
      if (record.type === 'call') globalThis.webmcpEffects?.onCall?.(record);
    },
    takeUnsent() {
      clearTimeout(timer);
      timer = undefined;
      const records = [...unsent.values()];
      unsent.clear();
      return records;
    },
    clear: () => log.clear((record) => record.type === 'call' && isPending(record)),
  };
}
