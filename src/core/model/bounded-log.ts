import { type LogRecord, sizeOfRecord } from './timeline.ts';

export interface LogBounds {
  entries: number;
  size: number;
}

/** Records by id, oldest first. Past either bound the oldest are dropped, and counted. */
export class BoundedLog<Entry extends LogRecord> {
  readonly #entries = new Map<string, Entry>();
  readonly #bounds: LogBounds;
  #size = 0;
  dropped = 0;

  constructor(bounds: LogBounds) {
    this.#bounds = bounds;
  }

  get(id: string): Entry | undefined {
    return this.#entries.get(id);
  }

  values(): Entry[] {
    return [...this.#entries.values()];
  }

  /** Adds an entry, or replaces the one with its id in place. */
  put(entry: Entry): void {
    const previous = this.#entries.get(entry.id);
    this.#size += sizeOfRecord(entry) - (previous ? sizeOfRecord(previous) : 0);
    this.#entries.set(entry.id, entry);
    if (this.#fits()) return;
    for (const oldest of this.#entries.values()) {
      if (oldest === entry) continue;
      this.#remove(oldest);
      this.dropped++;
      if (this.#fits()) return;
    }
  }

  /** Removes entries on purpose, which also forgets the count of those dropped. */
  clear(keep: (entry: Entry) => boolean): void {
    for (const entry of this.#entries.values()) if (!keep(entry)) this.#remove(entry);
    this.dropped = 0;
  }

  #fits(): boolean {
    return this.#entries.size <= this.#bounds.entries && this.#size <= this.#bounds.size;
  }

  #remove(entry: Entry): void {
    this.#entries.delete(entry.id);
    this.#size -= sizeOfRecord(entry);
  }
}
