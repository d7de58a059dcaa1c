import { prettyJson } from '../json/json.ts';
import { definitionOf, type Tool } from '../model/tool.ts';
import { maskDefinition, maskText } from '../secrets/secrets.ts';
import { splitHidden } from '../text/hidden-characters.ts';

const escapeUnits = (text: string): string =>
  text.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** JSON for an editor or for outside the panel. Hidden characters are escaped, so they show and yet parse back the same. */
export function exportJson(value: unknown): string {
  return splitHidden(prettyJson(value))
    .map(({ text, hidden }) => (hidden ? escapeUnits(text) : text))
    .join('');
}

const describeTool = (tool: Tool): object => ({
  ...maskDefinition(definitionOf(tool)),
  kind: tool.kind,
  origin: tool.frame.origin,
  frame: maskText(tool.frame.label),
  incomplete: tool.tooLarge,
});

export function exportTool(tool: Tool): string {
  return exportJson(describeTool(tool));
}

export function exportTools(tools: readonly Tool[]): string {
  return exportJson({ format: 'webmcp-inspector/tools', version: 1, tools: tools.map(describeTool) });
}
