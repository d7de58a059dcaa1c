import { parse } from 'stacktrace-parser';

/** Lines and columns count from 1. */
export interface SourceLocation {
  url: string;
  line: number;
  column: number;
  functionName?: string;
}

/** The page's own frames of a stack, without the hook's. */
export function pageFrames(stack: string): SourceLocation[] {
  return parse(stack).flatMap(({ file, lineNumber, column, methodName }) => {
    if (!file || !lineNumber || file.startsWith('chrome-extension:')) return [];
    const functionName = methodName === '<unknown>' ? undefined : methodName;
    return { url: file, line: lineNumber, column: column ?? 1, functionName };
  });
}

/** `app.js:12`. */
export function shortLocation({ url, line }: SourceLocation): string {
  const address = URL.parse(url);
  return `${address ? address.pathname.split('/').at(-1) || '(index)' : url}:${line}`;
}
