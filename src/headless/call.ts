import { signal } from '@preact/signals';
import { describeIssues } from '../core/audit/describe-issues.ts';
import { writeAllowance } from '../core/model/allow-list.ts';
import type { Call } from '../core/model/call.ts';
import { frameNameOf, nearestName, toolsNamed } from '../core/model/find-tool.ts';
import { consentSubjectOf, effectOf, type Tool } from '../core/model/tool.ts';
import type { CallAnswer, HeadlessCall, Refusal } from '../protocol/headless.ts';
import { effectsStore } from '../state/effects/effects.ts';
import { pageSettled } from '../state/session/page-waits.ts';
import type { Session } from '../state/session/session.ts';
import { waitUntil } from '../state/session/wait-for.ts';
import { type Validation, validateValue } from '../state/worker/validator.ts';
import { reportCall } from './call-report.ts';
import { maskOf } from './masking.ts';

/** How long a page has to confirm that it cancelled a call. */
const CANCEL_WAIT_MS = 2000;
/** How often a call follows a tool that is registered anew before the call reaches it. */
const MAX_RENEWALS = 3;

async function findTool(session: Session, request: HeadlessCall, stop: AbortSignal): Promise<Tool | Refusal> {
  const { tools } = session.frames;
  const matches = (): Tool[] => toolsNamed(tools.peek(), request.tool, request.frame);
  // The last call may have led to the screen that has it.
  if (matches().length === 0) await pageSettled(session, stop);
  const [tool, rival] = matches();
  if (tool && !rival) return tool;
  const named = tool ? matches() : toolsNamed(tools.peek(), request.tool);
  if (named.length > 0) {
    const frames = named.map(({ frame }) => ({ frame: frameNameOf(frame), origin: frame.origin }));
    return { status: 'ambiguous', frames };
  }
  const names = tools.peek().map(({ name }) => name);
  return { status: 'not-found', nearest: nearestName(request.tool, names) };
}

function refusalOf(session: Session, { issues }: Validation, request: HeadlessCall): Refusal | undefined {
  const faults = issues.filter(({ unchecked }) => !unchecked);
  if (request.force || faults.length === 0) return undefined;
  return { status: 'invalid', issues: maskOf(session, request.secrets)(describeIssues(faults)) };
}

/** Undefined if declined. A form that waits for a person, or a frozen page, must not hold up later requests. */
async function send(
  session: Session,
  tool: Tool,
  request: HeadlessCall,
  stop: AbortSignal,
): Promise<Call | undefined> {
  const latest = signal<Call | undefined>(undefined);
  const cancel = new AbortController();
  const giveUp = new AbortController();
  const timers = [request.limitMs ? setTimeout(onStop, request.limitMs) : undefined];
  function onStop(): void {
    cancel.abort();
    timers.push(setTimeout(() => giveUp.abort(), CANCEL_WAIT_MS));
  }
  stop.addEventListener('abort', onStop);
  if (stop.aborted) onStop();
  const onProgress = (call: Call): void => {
    latest.value = call;
  };
  await Promise.race([
    session.runner.run(tool, request.input, { signal: cancel.signal, onProgress }),
    waitUntil(() => latest.value?.outcome.status === 'waiting', giveUp.signal),
  ]);
  stop.removeEventListener('abort', onStop);
  timers.forEach(clearTimeout);
  giveUp.abort();
  return latest.peek();
}

/** `site` is the top page's origin as it was opened. */
export async function callTool(
  session: Session,
  request: HeadlessCall,
  site: string,
  stop: AbortSignal,
  renewals = 0,
): Promise<CallAnswer> {
  const tool = await findTool(session, request, stop);
  if ('status' in tool) return tool;
  const { name, frame, inputSchema } = tool;
  const validation = inputSchema === undefined ? undefined : await validateValue(inputSchema, request.input);
  const refusal = validation && refusalOf(session, validation, request);
  if (refusal) return refusal;
  await effectsStore(session).whenWatching(frame.documentId);
  const call = await send(session, tool, request, stop);
  // Hook libraries register a tool anew as they render. The new definition is checked like the old.
  if (call && session.runner.wasOutdated(call) && renewals < MAX_RENEWALS)
    return callTool(session, request, site, stop, renewals + 1);
  if (call) return { status: 'sent', call: await reportCall(session, call, request.secrets, { validation }) };
  return {
    status: 'declined',
    subject: consentSubjectOf(tool),
    origin: frame.origin,
    effect: effectOf(tool),
    allowance: writeAllowance(name, frame.origin, site),
  };
}
