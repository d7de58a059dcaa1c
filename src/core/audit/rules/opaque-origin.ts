import { ACCESS_ADVICE } from '../../model/access-advice.ts';
import type { Frame } from '../../model/frame.ts';
import type { TimelineEntry } from '../../model/timeline.ts';
import { plural } from '../../text/format.ts';
import type { Rule } from '../rule.ts';

const { cause, remedy } = ACCESS_ADVICE['opaque-origin'];

/** If one of the frame's tools has run, this browser allows tools on an opaque origin. */
const ranIn = ({ documentId }: Frame, entry: TimelineEntry): boolean =>
  entry.type === 'call' && entry.frame.documentId === documentId && entry.outcome.status === 'returned';

export const opaqueOrigin: Rule = {
  id: 'opaque-origin',
  level: 'error',
  title: 'Tools of a sandboxed document may not run',
  why: cause,
  fix: remedy,
  page: ({ frames, entries }) =>
    frames
      .filter((frame) => frame.access === 'opaque-origin' && !entries.some((entry) => ranIn(frame, entry)))
      .map((frame) => ({
        frame,
        message: `${plural(frame.tools.length, 'tool')} listed, and none has been seen to run.`,
      })),
};
