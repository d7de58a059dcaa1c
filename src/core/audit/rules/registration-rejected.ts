import { distinctRejections, explainRejection } from '../../model/rejections.ts';
import type { RejectionRecord } from '../../model/timeline.ts';
import type { FrameInfo } from '../../model/tool.ts';
import type { LocatedViolation, Rule } from '../rule.ts';

export function violationOf(rejection: RejectionRecord, frame: FrameInfo, count = 1): LocatedViolation {
  const { toolName, error, stack } = rejection;
  const figure = count > 1 ? `${count} times` : undefined;
  return { frame, toolName, message: explainRejection(rejection), figure, detail: error, stack };
}

export const registrationRejected: Rule = {
  id: 'registration-rejected',
  level: 'error',
  title: 'A registration was rejected',
  why: 'Agents do not get this definition, and the page may never notice.',
  fix: 'Do what each finding says, and await registerTool() so that the page sees its errors.',
  page: ({ frames }) =>
    frames.flatMap((frame) =>
      distinctRejections(frame).map(({ latest, count }) => violationOf(latest, frame, count)),
    ),
};
