import { VALID_TOOL_NAME } from '../../model/frame.ts';
import type { Rule } from '../rule.ts';
import { violationOnName } from '../wording.ts';

export const invalidName: Rule = {
  id: 'invalid-name',
  level: 'error',
  title: 'Invalid tool name',
  why: 'A polyfill accepted it, but the browser itself rejects such a name.',
  fix: 'Use 1 to 128 ASCII letters, digits, underscores, hyphens and full stops.',
  tool: (tool) =>
    VALID_TOOL_NAME.test(tool.name) ? [] : [violationOnName(tool, 'The name is not a valid tool name.')],
};
