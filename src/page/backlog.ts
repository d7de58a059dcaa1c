import type { HookReport } from '../protocol/hook-reports.ts';

/** A report whose costly parts are made only if someone asks for it. */
export interface LazyReport {
  build(): HookReport | undefined;
  /** The length of the texts that it keeps alive. */
  size?: number;
  /** It stands for an entry of the timeline, so its loss is counted. */
  isEntry?: boolean;
}

export interface Backlog {
  add(report: LazyReport): void;
  /** Empties it. */
  take(): HookReport[];
}

/** What happened while nobody was looking. Past either bound the oldest reports are dropped. */
export function createBacklog(bounds: { entries: number; size: number }): Backlog {
  let reports: LazyReport[] = [];
  let size = 0;
  let dropped = 0;

  return {
    add(report) {
      reports.push(report);
      size += report.size ?? 0;
      while (reports.length > bounds.entries || size > bounds.size) {
        const oldest = reports.shift();
        size -= oldest?.size ?? 0;
        if (oldest?.isEntry) dropped++;
      }
    },
    take() {
      const taken = reports.flatMap(({ build }) => build() ?? []);
      if (dropped > 0) taken.unshift({ type: 'dropped', count: dropped });
      [reports, size, dropped] = [[], 0, 0];
      return taken;
    },
  };
}
