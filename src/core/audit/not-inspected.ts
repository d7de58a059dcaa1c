import { ACCESS_ADVICE, TOOLS_WAIT_ADVICE } from '../model/access-advice.ts';
import type { Call } from '../model/call.ts';
import type { Access, Frame, FrameStatus } from '../model/frame.ts';
import { plural } from '../text/format.ts';
import type { NotInspected } from './finding.ts';
import type { PageState } from './rule.ts';

/** The page, and how much of it the session could record. */
export interface Observation extends PageState {
  /** Of the tab as a whole. */
  status: FrameStatus;
  droppedRecords: number;
  /** Requests are known from this time on. */
  activitySince: number;
}

/**
 * Frames without WebMCP, as most embeds are. Agents find no tools there either, so they do not block a pass.
 */
const WITHOUT_WEBMCP = new Set<Access>(['policy', 'insecure', 'flag-off', 'agent-cluster', 'no-scripts']);

function blockedFrame(subject: string, { access, detail }: FrameStatus, isTop: boolean): NotInspected[] {
  if (access === 'ready' || access === 'opaque-origin') return [];
  const { title, cause, remedy } = ACCESS_ADVICE[access];
  const reason = `${title}. ${cause} ${remedy}${detail ? ` (${detail})` : ''}`;
  return [{ subject, reason, blocksPass: isTop || !WITHOUT_WEBMCP.has(access) }];
}

function pendingWait({ label, toolsWait }: Frame): NotInspected[] {
  const { title, cause, remedy } = TOOLS_WAIT_ADVICE;
  return toolsWait?.isPending
    ? [{ subject: label, reason: `${title}. ${cause} ${remedy}`, blocksPass: true }]
    : [];
}

function nonBlocking(count: number, noun: string, reason: string): NotInspected[] {
  return count > 0 ? [{ subject: plural(count, noun), reason, blocksPass: false }] : [];
}

/** What is not known about the page, apart from single schemas and results. */
export function notInspectedIn(page: Observation, calls: readonly Call[]): NotInspected[] {
  const undeclared = page.tools.filter(
    ({ kind, declaration }) => kind === 'script' && !declaration?.annotations,
  );
  const unwatched = calls.filter(
    ({ tool, time }) => tool?.annotations?.readOnlyHint && time < page.activitySince,
  );
  return [
    ...blockedFrame('Top page', page.status, true),
    ...page.frames.flatMap((frame) => (frame.frameId === 0 ? [] : blockedFrame(frame.label, frame, false))),
    ...page.frames.flatMap(pendingWait),
    ...nonBlocking(
      undeclared.length,
      'tool',
      'The registration was not seen, so the spelling of hints and exposedTo were not checked. Reloading the page usually helps.',
    ),
    ...nonBlocking(unwatched.length, 'read-only call', 'Made before the inspector was watching requests.'),
    ...nonBlocking(page.droppedRecords, 'older record', 'Dropped from the timeline, so not judged.'),
  ];
}
