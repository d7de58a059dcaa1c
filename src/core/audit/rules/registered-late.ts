import { formatDuration } from '../../text/format.ts';
import type { Rule } from '../rule.ts';

const LATE = 3000;

export const registeredLate: Rule = {
  id: 'registered-late',
  level: 'info',
  title: 'The first tool came late',
  why: 'An agent that looks once the page has loaded finds no tools.',
  fix: 'Register tools early. Where they depend on slow work, call waitForToolsUntil().',
  page({ frames: [top], entries, activity }) {
    const navigation = activity.find(({ id }) => id === top?.documentId);
    const first = entries.find(({ type, frame }) => type === 'tools' && frame.documentId === top?.documentId);
    if (!top || top.toolsWait || !navigation || !first || first.time - navigation.time <= LATE) return [];
    return [
      {
        frame: top,
        message: `It came ${formatDuration(first.time - navigation.time)} after the navigation began.`,
      },
    ];
  },
};
