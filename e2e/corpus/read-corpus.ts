import { readFile } from 'node:fs/promises';
import type { ToolDefinition } from '../../src/core/model/tool.ts';

export async function readCorpus(file: string): Promise<ToolDefinition[]> {
  const tools = JSON.parse(await readFile(file, 'utf8'));
  if (!Array.isArray(tools) || tools.length === 0) throw new Error('it is not a JSON array of tools.');
  return tools;
}
