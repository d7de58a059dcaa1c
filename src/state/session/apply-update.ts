import { isDeeperThan, type Json, parseJson } from '../../core/json/json.ts';
import type { Frame } from '../../core/model/frame.ts';
import { LIMITS } from '../../core/model/limits.ts';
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

function mergeTools(tools: readonly Tool[], update: FrameUpdate, info: FrameInfo): readonly Tool[] {
  const { tools: updated = [], removed = [] } = update;
  if (updated.length === 0 && removed.length === 0) return tools;
  const replaced = new Set([...removed, ...updated.map(({ name }) => name)]);
  return tools
    .filter(({ name }) => !replaced.has(name))
    .concat(updated.map((wire) => toTool(wire, info)))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

function mergeRejections({ rejections }: Frame, update: FrameUpdate): Frame['rejections'] {
  if (update.rejections) return update.rejections;
  const added = (update.records ?? [])
    .filter((record) => record.type === 'rejection')
    .filter(({ id }) => !rejections.some((known) => known.id === id));
  return added.length > 0 ? [...rejections, ...added].slice(-LIMITS.rejectionsPerDocument) : rejections;
}

/** A name that has since been registered, as after a hot reload, is no longer missing. */
function withoutMended(rejections: Frame['rejections'], tools: readonly Tool[]): Frame['rejections'] {
  if (rejections.length === 0) return rejections;
  const serials = new Map(tools.map(({ name, declaration }) => [name, declaration?.serial ?? 0]));
  const standing = rejections.filter(({ toolName, serial = 0 }) => (serials.get(toolName) ?? 0) <= serial);
  return standing.length < rejections.length ? standing : rejections;
}

/** The frame after an update; the very same object if the update was only about calls. */
export function applyUpdate(frame: Frame, update: FrameUpdate, info: FrameInfo): Frame {
  const tools = mergeTools(frame.tools, update, info);
  const rejections = withoutMended(mergeRejections(frame, update), tools);
  const {
    status,
    url = update.identity?.url ?? frame.url,
    forms = frame.forms,
    plainForms = frame.plainForms,
    hasLegacyApi = frame.hasLegacyApi,
    toolsWait = frame.toolsWait,
  } = update;
  if (
    !status &&
    !update.hasLegacyApi &&
    !update.toolsWait &&
    url === frame.url &&
    tools === frame.tools &&
    rejections === frame.rejections &&
    forms === frame.forms
  )
    return frame;
  return {
    ...frame,
    ...info,
    ...(status && { detail: undefined, ...status }),
    url,
    tools,
    forms,
    plainForms,
    hasLegacyApi,
    toolsWait,
    rejections,
  };
}
