import { definitionOf, type Tool } from '../model/tool.ts';
import { maskDefinition, maskText } from '../secrets/secrets.ts';
import { exportJson } from './export-json.ts';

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
