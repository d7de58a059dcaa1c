import { ACCESS_ADVICE, type Advice } from './access-advice.ts';
import type { Frame } from './frame.ts';
import type { RejectionRecord } from './timeline.ts';

type Explanation = Omit<Advice, 'title'>;
type Attempt = Pick<RejectionRecord, 'toolName' | 'error'>;

const NAME_RULE = 'Use 1 to 128 ASCII letters, digits, "_", "-" or ".", as in cart_add.';

function explainName(name: string): Explanation {
  const cause =
    name === ''
      ? 'It has no name.'
      : /[^\w.-]/.test(name)
        ? 'Its name has a character that is not allowed, such as a slash, a space or an accent.'
        : 'Its name is too long.';
  return { cause, remedy: NAME_RULE };
}

const TAKEN_NAME = /duplicate tool|already (?:registered|exists)/i;
const BAD_NAME = /tool name|['"]name['"]/i;

/** By the words of Chrome and the polyfills. The first match counts. */
const EXPLANATIONS: [RegExp, Explanation][] = [
  [/permissions policy/i, ACCESS_ADVICE.policy],
  [/document\.domain/, ACCESS_ADVICE['agent-cluster']],
  [
    /exposedTo/,
    {
      cause: 'Its exposedTo is not a list of secure origins.',
      remedy: 'Name each origin in full, such as https://app.example. "*" is not allowed.',
    },
  ],
  [
    /schema|circular|BigInt/i,
    {
      cause: 'Its inputSchema is not an object that can be written as JSON.',
      remedy: 'Pass JSON Schema as a plain object, not as text, and without cycles or BigInts.',
    },
  ],
  [
    /description/i,
    { cause: 'It has no description.', remedy: 'Add one that says what the tool does and when to use it.' },
  ],
  [
    /['"]execute['"]/,
    {
      cause: 'It has no execute function.',
      remedy: 'Put the code that runs the tool under the key execute.',
    },
  ],
  [
    /['"]signal['"]/,
    { cause: 'Its signal is not an AbortSignal.', remedy: 'Pass controller.signal, not the controller.' },
  ],
  [
    /['"]annotations['"]/,
    { cause: 'Its annotations are not an object.', remedy: 'Write them as in { readOnlyHint: true }.' },
  ],
];

/** Why `registerTool()` failed and what to do about it, with none of the page's text. */
export function explainRejection({ toolName, error }: Attempt): string {
  const { cause, remedy } = TAKEN_NAME.test(error)
    ? {
        cause: 'The name was already taken, so the earlier tool was kept.',
        remedy: 'Register it once, or pass a signal and abort it before registering the name again.',
      }
    : BAD_NAME.test(error)
      ? explainName(toolName)
      : (EXPLANATIONS.find(([pattern]) => pattern.test(error))?.[1] ?? {
          cause: 'registerTool() failed.',
          remedy: 'Its error says why, and the stack shows the call.',
        });
  return `${cause} ${remedy}`;
}

export interface RepeatedRejection {
  latest: RejectionRecord;
  count: number;
}

/** A frame's rejections, once for each name and error. */
export function distinctRejections({ rejections }: Pick<Frame, 'rejections'>): RepeatedRejection[] {
  const distinct = new Map<string, RepeatedRejection>();
  for (const latest of rejections) {
    const key = JSON.stringify([latest.toolName, latest.error]);
    distinct.set(key, { latest, count: (distinct.get(key)?.count ?? 0) + 1 });
  }
  return [...distinct.values()];
}
