// For tests and measurements: pages made of plain data, audited without a browser.

import type { Validator } from '../../audit/judge.ts';
import type { Observation } from '../../audit/not-inspected.ts';
import { reviewSchema } from '../../audit/review-schema.ts';
import { findSchemaErrors } from '../../schema/schema-errors.ts';
import { findIssues } from '../../schema/validate.ts';
import { type Call, returned } from '../call.ts';
import type { Frame } from '../frame.ts';
import { type FrameInfo, type Tool, toolKey } from '../tool.ts';

export const TOP: FrameInfo = {
  documentId: 'top',
  frameId: 0,
  url: 'https://shop.test/',
  origin: 'https://shop.test',
  label: 'Top page',
  framePath: '',
  slot: 'https://shop.test',
};

export const validatorOnThisThread: Validator = {
  review: async (schema) => reviewSchema(schema),
  validate: async (schema, value) => ({
    issues: findIssues(schema, value),
    schemaErrors: findSchemaErrors(schema),
  }),
};

export function toolWith(parts: Partial<Tool> = {}): Tool {
  const { name = 'get_hours', frame = TOP } = parts;
  return {
    name,
    frame,
    id: `${frame.documentId} ${name}`,
    key: toolKey(frame, name),
    description: 'Returns the opening hours.',
    revision: 1,
    kind: 'script',
    reporter: 'browser',
    declaration: { annotations: { ...parts.annotations }, stack: '' },
    size: 0,
    ...parts,
  };
}

export function callWith(parts: Partial<Call> = {}): Call {
  const { tool = toolWith() } = parts;
  return {
    type: 'call',
    id: crypto.randomUUID(),
    time: 1000,
    duration: 10,
    toolName: tool.name,
    caller: 'inspector',
    input: '{}',
    untrusted: false,
    outcome: returned('Done.'),
    frame: tool.frame,
    tool,
    ...parts,
  };
}

export function frameWith(parts: Partial<Frame> = {}): Frame {
  return { ...TOP, access: 'ready', tools: [], forms: [], rejections: [], ...parts };
}

export function pageWith(parts: Partial<Observation> = {}): Observation {
  const { tools = [toolWith()], frames = [frameWith({ tools })] } = parts;
  const status = frames[0] ?? { access: 'connecting' };
  return { tools, frames, status, entries: [], activity: [], activitySince: 0, droppedRecords: 0, ...parts };
}
