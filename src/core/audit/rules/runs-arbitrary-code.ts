import { effectOf, isForDebugging } from '../../model/tool.ts';
import { plainWordsOf } from '../../text/words.ts';
import type { Rule } from '../rule.ts';
import { scanParameterNames, violationOnName } from '../wording.ts';

const RUNS_CODE =
  /^eval$|\b(?:eval|evaluate|exec|execute|run) (?:code|script|js|javascript|sql|shell|command)\b|^sql query$/;

export const runsArbitraryCode: Rule = {
  id: 'runs-arbitrary-code',
  level: 'info',
  isGuess: true,
  title: 'Runs whatever code it is given',
  why: "Anyone who can inject text into the agent's context can act with the page's full rights.",
  fix: 'Offer narrow tools instead, or mark this one with consequentialHint or debugging.',
  tool(tool) {
    if (isForDebugging(tool) || effectOf(tool) !== 'may-change-state') return [];
    if (RUNS_CODE.test(plainWordsOf(tool.name.slice(tool.name.lastIndexOf('.') + 1))))
      return [violationOnName(tool, 'Its name says that it runs code.')];
    return scanParameterNames(
      tool,
      'This parameter seems to take code to run.',
      (name) =>
        /^(?:sql|javascript|shell command)$/.test(plainWordsOf(name)) &&
        /\b(?:run|execute)s?\b/i.test(tool.description),
    );
  },
};
