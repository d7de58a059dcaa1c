import { getNodeValue, type Node, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { type Json, parseJson } from '../json/json.ts';
import { LIMITS } from '../model/limits.ts';
import { describeValue } from '../schema/describe.ts';
import { readNumber } from './exact-number.ts';

export type JsonReading = { ok: true; value: Json } | { ok: false; reason: string; from: number; to: number };

const OPTIONS = { allowTrailingComma: true };

const SYNTAX_ERRORS: Record<string, string> = {
  InvalidSymbol: 'Unexpected text. Strings and keys need double quotes.',
  InvalidNumberFormat: 'Not a number.',
  PropertyNameExpected: 'Expected a key in double quotes.',
  ValueExpected: 'Expected a value.',
  ColonExpected: 'Expected a colon.',
  CommaExpected: 'Expected a comma.',
  CloseBraceExpected: 'Expected a closing }.',
  CloseBracketExpected: 'Expected a closing ].',
  EndOfFileExpected: 'Unexpected text after the value.',
  UnexpectedEndOfComment: 'The comment is not closed.',
  UnexpectedEndOfString: 'The string is not closed.',
  UnexpectedEndOfNumber: 'The number is not complete.',
  InvalidUnicode: 'A \\u escape needs four hex digits.',
  InvalidEscapeCharacter: 'Unknown escape. Write a backslash as \\\\.',
  InvalidCharacter: 'Control characters in a string must be escaped.',
};

type TextRange = [offset: number, length: number, line: number, column: number];

class JsonTextError extends Error {
  readonly from: number;
  readonly to: number;

  constructor(reason: string, [offset, length, line, column]: TextRange) {
    super(`Line ${line + 1}, column ${column + 1}: ${reason}`);
    this.from = offset;
    this.to = offset + length;
  }
}

/** Throws at the first thing that is not JSON, or that parsing would silently change. */
function assertLossless(text: string, maxDepth: number): void {
  const open: Set<string>[] = [];
  const begin = (...[offset, length, line, column]: TextRange): void => {
    if (open.push(new Set()) <= maxDepth) return;
    throw new JsonTextError(`Nested more than ${maxDepth} levels deep.`, [offset, length, line, column]);
  };
  const end = (): void => void open.pop();
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty(key, offset, length, line, column) {
        if (open.at(-1)?.has(key)) {
          throw new JsonTextError(`The key ${describeValue(key)} appears twice.`, [
            offset,
            length,
            line,
            column,
          ]);
        }
        open.at(-1)?.add(key);
      },
      onLiteralValue(value, offset, length, line, column) {
        if (typeof value !== 'number') return;
        const number = readNumber(text.slice(offset, offset + length));
        if (!number.ok) throw new JsonTextError(number.reason, [offset, length, line, column]);
      },
      onError(code, ...range) {
        throw new JsonTextError(SYNTAX_ERRORS[printParseErrorCode(code)] ?? 'Not JSON.', range);
      },
    },
    OPTIONS,
  );
}

export function syntaxTreeOf(text: string): Node | undefined {
  return parseTree(text, [], OPTIONS);
}

/** JSON as people paste it: comments and trailing commas are fine. */
export function readJsonText(text: string, maxDepth: number = LIMITS.jsonDepth): JsonReading {
  try {
    assertLossless(text, maxDepth);
  } catch (error) {
    if (!(error instanceof JsonTextError)) throw error;
    return { ok: false, reason: error.message, from: error.from, to: error.to };
  }
  // A syntax tree of a large file is slow to build, and only comments and trailing commas need one.
  const value: unknown = parseJson(text) ?? getNodeValue(syntaxTreeOf(text) as Node);
  // The parser's objects have no prototype; the copy makes them ordinary.
  return { ok: true, value: JSON.parse(JSON.stringify(value)) };
}
