import { ACCESS_ADVICE } from '../../access-advice.ts';
import { plural } from '../../format.ts';
import type { Rule } from '../rule.ts';

const { cause, remedy } = ACCESS_ADVICE['opaque-origin'];

export const opaqueOrigin: Rule = {
  id: 'opaque-origin',
  level: 'error',
  title: 'Tools of a sandboxed document cannot run',
  why: cause,
  fix: remedy,
  page: ({ frames }) =>
    frames
      .filter(({ access }) => access === 'opaque-origin')
      .map((frame) => ({
        frame,
        message: `${plural(frame.tools.length, 'tool')} listed, and none can be called.`,
      })),
};
