import type { InputRequiredResult, ToolAnnotations } from '@modelcontextprotocol/server';
import { z } from 'zod';
import type { Answer } from './answer.ts';
import type { Client } from './consent.ts';
import type { Workspace } from './workspace.ts';

export interface ServerTool<Input extends z.ZodObject = z.ZodObject> {
  name: string;
  description: string;
  inputSchema: Input;
  annotations: ToolAnnotations;
  run(input: z.infer<Input>, workspace: Workspace, client: Client): Promise<Answer | InputRequiredResult>;
}

export const defineTool = <Input extends z.ZodObject>(tool: ServerTool<Input>): ServerTool<Input> => tool;

export const skip = z.int().min(0).default(0).describe('How many to leave out, as the last answer said.');
