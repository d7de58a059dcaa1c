import { LIMITS } from '../core/limits.ts';
import { FROM_HOOK, post } from '../protocol/hook-channel.ts';
import type { HookReport } from '../protocol/hook-reports.ts';

/** What happened before the content script attached. */
let backlog: HookReport[] | undefined = [];

export function note(text: string): string {
  return text.slice(0, LIMITS.noteSize);
}

export function report(message: HookReport): void {
  if (!backlog) post(FROM_HOOK, message);
  else if (backlog.length < LIMITS.documentLog.entries * 4 && backlog.push(message) === 1) wakeBridge();
}

/** A content script that is standing by attaches on any message. */
export function wakeBridge(): void {
  if (backlog?.length) post(FROM_HOOK, null);
}

/** Sends the present state first, since the backlog is read in its light. */
export function startReporting(reportState: () => void): void {
  const waiting = backlog ?? [];
  backlog = undefined;
  reportState();
  waiting.forEach(report);
}
