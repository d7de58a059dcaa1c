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

/** Drops rejections that were withdrawn, whose code was hot reloaded, or whose name has since been registered. */
function withoutMended(frame: Frame): Frame {
  const { rejections, tools, hotUpdates = [] } = frame;
  if (rejections.length === 0) return frame;
  const serials = new Map(tools.map(({ name, declaration }) => [name, declaration?.serial ?? 0]));
  // A hook's stack names only the library, but a new name after a hot reload is most likely the corrected one.
  const newestName = tools.reduce(
    (latest, { declaration }) => Math.max(latest, declaration?.knownSince ?? 0),
    0,
  );
  const standing = rejections.filter(
    ({ toolName, serial = 0, isWithdrawn, time, stack }) =>
      !isWithdrawn &&
      (serials.get(toolName) ?? 0) <= serial &&
      !hotUpdates.some(
        (update) => update.time > time && (stack.includes(update.script) || newestName > update.time),
      ),
  );
  return standing.length < rejections.length ? { ...frame, rejections: standing } : frame;
}

function withRejections(frame: Frame, records: LogRecord[]): Frame {
  const added = records.filter((record) => record.type === 'rejection');
  if (added.length === 0) return frame;
  const byId = new Map([...frame.rejections, ...added].map((rejection) => [rejection.id, rejection]));
  return withoutMended({ ...frame, rejections: [...byId.values()].slice(-LIMITS.rejectionsPerDocument) });
}

/** The frame after an update; the very same object if the update was only about calls. */
export function applyUpdate(frame: Frame, update: FrameUpdate, info: FrameInfo): Frame {
  switch (update.type) {
    case 'connected':
      return { ...frame, ...info, rejections: update.rejections };
    case 'address':
      return { ...frame, url: update.url };
    case 'tools':
      return withoutMended({
        ...frame,
        tools: mergeTools(frame.tools, update.updated, update.removed, info),
      });
    case 'hot-updates':
      return withoutMended({ ...frame, hotUpdates: update.hotUpdates });
    case 'status':
      return { ...frame, detail: undefined, ...update.status };
    case 'forms':
      return { ...frame, forms: update.forms };
    case 'legacy-api':
      return { ...frame, hasLegacyApi: true };
    case 'wait':
      return { ...frame, toolsWait: update.wait };
    case 'records':
      return update.isReplay ? frame : withRejections(frame, update.records);
    case 'departure':
    case 'refreshed':
      return frame;
  }
}
