import { LIMITS } from '../core/model/limits.ts';
import { FROM_HOOK, HOOK_RESULT, post, postValue } from '../protocol/hook-channel.ts';
import type { HookReport } from '../protocol/hook-reports.ts';
import { createBacklog, type LazyReport } from './backlog.ts';

const backlog = createBacklog(LIMITS.hookBacklog);
let attached = false;

export const isAttached = (): boolean => attached;

export function note(text: string): string {
  return text.slice(0, LIMITS.noteSize);
}

/** Tells of the present, which is of no use later: `attach` asks for it anew. */
export function report(message: HookReport | undefined): void {
  if (!attached || !message) return;
  const result = 'result' in message && message.result;
  if (result) postValue(HOOK_RESULT, result.text);
  post(FROM_HOOK, [result ? { ...message, result: { ...result, text: undefined } } : message]);
}

/** Tells of an event, now or once the content script attaches. */
export function recordLazily(event: LazyReport): void {
  if (attached) report(event.build());
  else backlog.add(event);
}

export function record(message: HookReport, weight?: Omit<LazyReport, 'build'>): void {
  recordLazily({ ...weight, build: () => message });
}

/** Sends the present state first, since the backlog is read in its light. */
export function attach(reportState: () => void): void {
  attached = true;
  reportState();
  post(FROM_HOOK, backlog.take());
}

export function detach(): void {
  attached = false;
}
