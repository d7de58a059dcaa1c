import { toJson } from '../core/json/json.ts';
import { LIMITS } from '../core/model/limits.ts';
import { type Annotations, HINT_NAMES } from '../core/model/tool.ts';
import { formatCount } from '../core/text/format.ts';
import type { WireTool } from '../protocol/port.ts';
import type { ApiTool } from './api.ts';

export type ListedTool = Pick<
  WireTool,
  'name' | 'title' | 'description' | 'inputSchema' | 'outputSchema' | 'annotations' | 'tooLarge'
>;

function readAnnotations(annotations: ApiTool['annotations']): Annotations | undefined {
  if (typeof annotations !== 'object' || annotations === null) return undefined;
  const hints: Annotations = {};
  for (const name of HINT_NAMES)
    if (annotations[name] !== undefined) hints[name] = Boolean(annotations[name]);
  return hints;
}

/** Copies an entry into plain data, leaving out what is past a limit and saying so. */
export function readTool(tool: ApiTool): ListedTool {
  let tooLarge: string | undefined;

  const fits = (what: string, text: string, limit: number): boolean => {
    if (text.length <= limit) return true;
    tooLarge = `Its ${what} has ${formatCount(text.length)} characters; the limit is ${formatCount(limit)}.`;
    return false;
  };
  const readText = (what: string, value: unknown): string => {
    const text = String(value ?? '');
    return fits(what, text, LIMITS.descriptionSize) ? text : text.slice(0, LIMITS.descriptionSize);
  };
  const readSchema = (what: string, schema: unknown): string | undefined => {
    if (schema === undefined || schema === null || schema === '') return undefined;
    try {
      const text = typeof schema === 'string' ? schema : toJson(schema);
      return fits(what, text, LIMITS.schemaSize) ? text : undefined;
    } catch {
      tooLarge = `Its ${what} is too deep or circular to be written as JSON.`;
      return undefined;
    }
  };

  return {
    name: String(tool.name).slice(0, LIMITS.noteSize),
    title: readText('title', tool.title) || undefined,
    description: readText('description', tool.description),
    inputSchema: readSchema('input schema', tool.inputSchema),
    outputSchema: readSchema('output schema', tool.outputSchema),
    annotations: readAnnotations(tool.annotations),
    tooLarge,
  };
}

/** Whether a consequential hint, had the page given one, could have been lost without our seeing it. */
export function isHintUnknown(
  listed: ListedTool,
  declaration: { firstHand: boolean; annotations?: object } | undefined,
  viaPolyfill: boolean,
): boolean {
  if (declaration?.firstHand && declaration.annotations) return false;
  if (viaPolyfill) return !listed.annotations?.consequentialHint;
  return listed.annotations !== undefined && listed.annotations.consequentialHint === undefined;
}
