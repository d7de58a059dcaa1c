import { HOOK_EXECUTE, postValue } from '../protocol/hook-channel.ts';
import { describeThrow } from '../webmcp/thrown.ts';
import { report } from './reporter.ts';

let awaitedTool: string | undefined;

export function awaitExecution(name: string | undefined): void {
  awaitedTool = name;
}

/** Hands a tool's function to DevTools just before it runs, if Run and pause is waiting for it. */
export function announceExecution(name: string | undefined, execute: unknown): void {
  if (awaitedTool === undefined || name !== awaitedTool) return;
  awaitedTool = undefined;
  postValue(HOOK_EXECUTE, execute);
}

function reportUncaught({ error, message, isTrusted }: ErrorEvent): void {
  // The browser withholds the error of a script from another origin.
  if (isTrusted) report({ type: 'uncaught', thrown: describeThrow(error ?? message) });
}

/** Only the page's world hears of its uncaught errors. */
export function watchUncaught(isOn: boolean): void {
  if (isOn) addEventListener('error', reportUncaught);
  else removeEventListener('error', reportUncaught);
}
