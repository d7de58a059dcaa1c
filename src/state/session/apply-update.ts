import { isDeeperThan, type Json, parseJson } from '../../core/json/json.ts';
import type { Frame } from '../../core/model/frame.ts';
import { LIMITS } from '../../core/model/limits.ts';
import type { LogRecord } from '../../core/model/timeline.ts';
import { type FrameInfo, type Tool, toolKey } from '../../core/model/tool.ts';
import type { FrameUpdate, WireTool } from '../../protocol/port.ts';

function toTool(wire: WireTool, frame: FrameInfo): Tool {
  let { tooLarge } = wire;
  const parseSchema = (text: string | undefined): Json | undefined => {
    if (text === undefined) return undefined;
    // Text that is not JSON stays as a string, to be reported as a malformed schema.
    const schema = parseJson(text) ?? text;
    if (!isDeeperThan(schema, LIMITS.jsonDepth)) return schema;
    tooLarge = `Its schema is nested more than ${LIMITS.jsonDepth} levels deep, which is the limit.`;
    return undefined;
  };
  const { name, title = '', description, inputSchema = '', outputSchema = '' } = wire;
  return {
    ...wire,
    inputSchema: parseSchema(wire.inputSchema),
    outputSchema: parseSchema(wire.outputSchema),
    tooLarge,
    id: `${frame.documentId} ${name}`,
    key: toolKey(frame, name),
    frame,
    size: name.length + title.length + description.length + inputSchema.length + outputSchema.length,
  };
}

function mergeTools(
  tools: readonly Tool[],
  updated: WireTool[],
  removed: string[],
  info: FrameInfo,
): readonly Tool[] {
  const replaced = new Set([...removed, ...updated.map(({ name }) => name)]);
  if (replaced.size === 0) return tools;
  return tools
    .filter(({ name }) => !replaced.has(name))
    .concat(updated.map((wire) => toTool(wire, info)))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** A name that has since been registered, as after a hot reload, is no longer missing. */
function withoutMended(rejections: Frame['rejections'], tools: readonly Tool[]): Frame['rejections'] {
  if (rejections.length === 0) return rejections;
  const serials = new Map(tools.map(({ name, declaration }) => [name, declaration?.serial ?? 0]));
  const standing = rejections.filter(({ toolName, serial = 0 }) => (serials.get(toolName) ?? 0) <= serial);
  return standing.length < rejections.length ? standing : rejections;
}

function withRejections(frame: Frame, records: LogRecord[]): Frame {
  const added = records
    .filter((record) => record.type === 'rejection')
    .filter(({ id }) => !frame.rejections.some((known) => known.id === id));
  if (added.length === 0) return frame;
  const rejections = [...frame.rejections, ...added].slice(-LIMITS.rejectionsPerDocument);
  return { ...frame, rejections: withoutMended(rejections, frame.tools) };
}

/** The frame after an update; the very same object if the update was only about calls. */
export function applyUpdate(frame: Frame, update: FrameUpdate, info: FrameInfo): Frame {
  switch (update.type) {
    case 'connected':
      return { ...frame, ...info, rejections: update.rejections };
    case 'address':
      return { ...frame, url: update.url };
    case 'tools': {
      const tools = mergeTools(frame.tools, update.updated, update.removed, info);
      return { ...frame, tools, rejections: withoutMended(frame.rejections, tools) };
    }
    case 'status':
      return { ...frame, detail: undefined, ...update.status };
    case 'forms':
      return { ...frame, forms: update.forms, plainForms: update.plainForms };
    case 'legacy-api':
      return { ...frame, hasLegacyApi: true };
    case 'wait':
      return { ...frame, toolsWait: update.wait };
    case 'records':
      return update.isReplay ? frame : withRejections(frame, update.records);
    case 'refreshed':
      return frame;
  }
}
