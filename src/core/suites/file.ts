import { findNodeAtLocation, type Node } from 'jsonc-parser';
import { readJsonText, syntaxTreeOf } from '../form/json-text.ts';
import { isJsonObject, type Json, type JsonPath } from '../json/json.ts';
import { formatPath } from '../schema/values.ts';
import { formatCount } from '../text/format.ts';
import { readEvals, readEvalsTools } from './evals-import.ts';
import { SUITE_LIMITS } from './limits.ts';
import { readOwnFormat, type SuiteFile } from './own-format.ts';
import { FileError } from './reading.ts';

/** `notes` say what a webmcp-evals file had that a suite does another way. */
export type ParsedSuiteFile = ({ ok: true; notes: string[] } & SuiteFile) | { ok: false; message: string };

function readAnyFormat(value: Json, notes: Set<string>): SuiteFile {
  if (Array.isArray(value)) return { suites: readEvals(value, notes), mutedRules: [] };
  if (isJsonObject(value) && 'suites' in value) return readOwnFormat(value);
  if (isJsonObject(value) && value.format === undefined && 'tools' in value) {
    return { suites: [readEvalsTools(value)], mutedRules: [] };
  }
  if (isJsonObject(value) && 'format' in value) return readOwnFormat(value);
  throw new FileError([], 'This is neither a suites file nor an evals or tools file of webmcp-evals.');
}

/** For a missing key, this is the object that lacks it. */
function nearestNode(tree: Node, path: JsonPath): Node {
  return findNodeAtLocation(tree, [...path]) ?? nearestNode(tree, path.slice(0, -1));
}

function describeFileError({ path, message }: FileError, text: string): string {
  if (path.length === 0) return message;
  const { offset } = nearestNode(syntaxTreeOf(text) as Node, path);
  return `Line ${text.slice(0, offset).split(/\r\n?|\n/).length}, at ${formatPath(path)}: ${message}`;
}

export function describeOversize(size: number): string | undefined {
  if (size <= SUITE_LIMITS.fileSize) return undefined;
  return `The file is too large: the limit is ${formatCount(SUITE_LIMITS.fileSize / 1e6)} MB.`;
}

/** Reads a suites file, or an evals or tools file of webmcp-evals. */
export function parseSuiteFile(fileText: string): ParsedSuiteFile {
  const text = fileText.replace(/^\uFEFF/, '');
  const oversize = describeOversize(text.length);
  if (oversize) return { ok: false, message: oversize };
  const json = readJsonText(text, SUITE_LIMITS.depth);
  if (!json.ok) return { ok: false, message: json.reason };
  try {
    const notes = new Set<string>();
    return { ok: true, ...readAnyFormat(json.value, notes), notes: [...notes] };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return { ok: false, message: describeFileError(error, text) };
  }
}
