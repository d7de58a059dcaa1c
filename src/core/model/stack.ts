/** Lines and columns count from 1. */
export interface SourceLocation {
  url: string;
  line: number;
  column: number;
  functionName?: string;
}

const FRAME_START = /^\s*at (?:async )?/;
const POSITION = /:(\d{1,9}):(\d{1,9})$/;

/** Code that `eval` ran has no file, so it is placed at the call: `eval at run (app.js:3:9), <anonymous>:1:1`. */
function outsideEval(place: string): string {
  if (!place.startsWith('eval at ')) return place;
  const start = place.lastIndexOf(' (') + 2;
  return place.slice(start, place.indexOf(')', start));
}

/** One line of a V8 stack: `at run (app.js:3:9)` or `at app.js:3:9`. The text is the page's, so no pattern backtracks. */
function parseFrame(line: string): SourceLocation | undefined {
  const start = FRAME_START.exec(line);
  if (!start) return undefined;
  const text = line.slice(start[0].length).trimEnd();
  const nameEnd = text.endsWith(')') ? text.indexOf(' (') : -1;
  const place = outsideEval(nameEnd < 0 ? text : text.slice(nameEnd + 2, -1));
  const position = POSITION.exec(place);
  if (!position) return undefined;
  return {
    url: place.slice(0, position.index),
    line: Math.max(1, Number(position[1])),
    column: Math.max(1, Number(position[2])),
    functionName: nameEnd < 0 ? undefined : text.slice(0, nameEnd),
  };
}

/** The page's own frames of a stack, without the hook's. */
export function pageFrames(stack: string): SourceLocation[] {
  return stack.split('\n').flatMap((line) => {
    const frame = parseFrame(line);
    return frame?.url && frame.url !== '<anonymous>' && !frame.url.startsWith('chrome-extension:')
      ? frame
      : [];
  });
}

/** An error's stack begins with its message, which may be long and may look like frames. */
export function withoutMessage(stack: string, message: string): string {
  const start = stack.indexOf(message);
  if (start < 0 || stack.lastIndexOf('\n', start - 1) > 0 || FRAME_START.test(stack)) return stack;
  const end = stack.indexOf('\n', start + message.length);
  return end < 0 ? '' : stack.slice(end + 1);
}

/** A stack names scripts by their full address, and a query can hold anything. */
export function withoutQueries(stack: string): string {
  return stack.replace(/[?#]\S*/g, (query) => /:\d{1,9}:\d{1,9}\)?,?$/.exec(query)?.[0] ?? query);
}

/** `app.js:12`. */
export function shortLocation({ url, line }: SourceLocation): string {
  const address = URL.parse(url);
  return `${address ? address.pathname.split('/').at(-1) || '(index)' : url}:${line}`;
}
