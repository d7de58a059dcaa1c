import type { WriteStream } from 'node:tty';
import { takeCodePoints } from '../../core/text/code-points.ts';
import { inline } from '../text/log-text.ts';

/** Shows one line in place of the last. The empty text clears it. */
export type Progress = (text: string) => void;

/** Only a terminal gets it: a log would keep every line. */
export function progressOn(stream: WriteStream): Progress {
  if (!stream.isTTY || process.env.TERM === 'dumb') return () => {};
  return (text) => {
    stream.cursorTo(0);
    // A line that wraps could not be cleared.
    stream.write(takeCodePoints(inline(text), (stream.columns || 80) - 1));
    stream.clearLine(1);
  };
}
