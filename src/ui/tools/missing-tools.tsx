import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { ACCESS_ADVICE } from '../../core/model/access-advice.ts';
import { type Frame, whyFormIsNoTool } from '../../core/model/frame.ts';
import { distinctRejections, explainRejection } from '../../core/model/rejections.ts';
import type { FrameInfo } from '../../core/model/tool.ts';
import { plural } from '../../core/text/format.ts';
import { useSession } from '../context.ts';
import { isShort } from '../parts/layout.ts';
import { PageText } from '../parts/page-text.tsx';
import { StackTrace } from '../parts/stack-trace.tsx';

interface Absence {
  subject: string;
  verdict: string;
  reason: string;
  /** The browser's own words. */
  error?: string;
  /** An earlier registration of the name stands. */
  isListed?: boolean;
  callSite?: { stack: string; frame: FrameInfo };
}

function unregisteredIn(frame: Frame): Absence[] {
  const where = frame.frameId === 0 ? '' : ` in ${frame.label}`;
  const listed = new Set(frame.rejections.length > 0 ? frame.tools.map(({ name }) => name) : []);
  const rejected = distinctRejections(frame).map(({ latest, count }) => ({
    subject: latest.toolName || '(no name)',
    verdict: `registration rejected${count > 1 ? ` ${count} times` : ''}${where}`,
    reason: explainRejection(latest),
    error: latest.error,
    callSite: { stack: latest.stack, frame },
    isListed: listed.has(latest.toolName),
  }));
  const forms = frame.forms
    .filter(({ isTool }) => !isTool && frame.access === 'ready')
    .map((form) => ({
      subject: form.toolName || '(no name)',
      verdict: `form is not a tool${where}`,
      reason: whyFormIsNoTool(form, frame),
    }));
  return [...rejected, ...forms];
}

function obstacleIn({ access, label, frameId, tools }: Frame, pageAccess: string): Absence[] {
  // The empty state speaks for the top page, and for frames that share its trouble.
  const isExplained = access === pageAccess && tools.length === 0;
  if (access === 'ready' || isExplained || (access === 'connecting' && frameId === 0)) return [];
  const { title, cause, remedy } = ACCESS_ADVICE[access];
  return [{ subject: label, verdict: title, reason: `${cause} ${remedy}` }];
}

function AbsenceItem({ subject, verdict, reason, error, callSite }: Absence): JSX.Element {
  // The list is drawn again at every change to the tools, and parsing each stack anew would slow those.
  return useMemo(
    () => (
      <li>
        <code>
          <PageText text={subject.slice(0, 200)} />
        </code>{' '}
        <strong>
          <PageText text={verdict} />
        </strong>
        <p>{reason}</p>
        {error && (
          <p class="mono muted">
            <PageText text={error} />
          </p>
        )}
        {callSite && <StackTrace {...callSite} isBrief />}
      </li>
    ),
    [subject, verdict, reason, error, callSite?.stack, callSite?.frame.documentId],
  );
}

/** Why is my tool missing: rejected registrations, forms that are not tools, and frames that are blocked. */
export function MissingTools(): JSX.Element | null {
  const { all, status, tools } = useSession().frames;
  const hasTools = tools.value.length > 0;
  const unregistered = all.value.flatMap(unregisteredIn);
  const obstacles = all.value.flatMap((frame) => obstacleIn(frame, hasTools ? '' : status.value.access));
  if (unregistered.length + obstacles.length === 0) return null;

  const repeated = unregistered.filter(({ isListed }) => isListed).length;
  const absent = unregistered.length - repeated;
  const summary = [
    absent > 0 && `${plural(absent, 'tool')} not registered`,
    repeated > 0 && `${plural(repeated, 'tool')} registered more than once`,
    obstacles.length > 0 && `${plural(obstacles.length, 'frame')} blocked or not inspected`,
  ];
  return (
    <details class="missing-tools" open={!hasTools || (unregistered.length > 0 && !isShort.value)}>
      <summary>{summary.filter(Boolean).join(', ')}</summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <ul aria-label="Missing tools" tabIndex={0}>
        {[...unregistered, ...obstacles].map((absence) => (
          <AbsenceItem {...absence} />
        ))}
      </ul>
    </details>
  );
}
