import type { Rule } from '../rule.ts';

export const registrationRejected: Rule = {
  id: 'registration-rejected',
  level: 'error',
  title: 'A registration was rejected',
  why: 'The tool does not exist for agents, and the page may never notice.',
  fix: 'Mend what the browser objects to. To replace a tool, abort its signal before registering the name again.',
  page: ({ frames }) =>
    frames.flatMap((frame) =>
      frame.rejections.map(({ toolName, error, stack }) => ({
        frame,
        toolName,
        message: 'registerTool() failed.',
        detail: error,
        stack,
      })),
    ),
};
