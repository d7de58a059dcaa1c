import type { RejectionRecord } from '../../model/timeline.ts';
import type { FrameInfo } from '../../model/tool.ts';
import type { LocatedViolation, Rule } from '../rule.ts';

export function violationOf({ toolName, error, stack }: RejectionRecord, frame: FrameInfo): LocatedViolation {
  return { frame, toolName, message: 'registerTool() failed.', detail: error, stack };
}

export const registrationRejected: Rule = {
  id: 'registration-rejected',
  level: 'error',
  title: 'A registration was rejected',
  why: 'The tool does not exist for agents, and the page may never notice.',
  fix: 'Mend what the browser objects to. To replace a tool, abort its signal before registering the name again.',
  page: ({ frames }) =>
    frames.flatMap((frame) => frame.rejections.map((rejection) => violationOf(rejection, frame))),
};
