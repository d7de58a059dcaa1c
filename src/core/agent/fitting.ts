import { isJsonObject, type Json } from '../json/json.ts';
import type { Tool } from '../model/tool.ts';
import { PROVIDERS, type Provider } from '../providers/providers.ts';
import { type Refusal, refusalsOfTool } from '../providers/refusals.ts';
import { MAX_TOOLS, RESTRICTIONS, type RestrictionId } from '../providers/restrictions.ts';
import { plural } from '../text/format.ts';
import type { Explanation } from './failure.ts';
import { toolForModel } from './model-view.ts';
import { type RepairedSchema, repairSchema } from './schema-repairs.ts';

/** A tool as one provider takes it. */
export interface FittedTool extends RepairedSchema {
  tool: Tool;
  description: string;
  repaired: RestrictionId[];
}

/** The tools that are sent at one step, by the name that the model knows them by. */
export type FittedOffer = ReadonlyMap<string, FittedTool>;

/** Each tool is either fitted, or left out for a restriction. */
export interface Fitting {
  fitted: Map<Tool, FittedTool>;
  leftOut: Map<Tool, RestrictionId>;
}

/** Any provider may stand behind a compatible server, so it gets every repair that an API needs. */
function applies(id: RestrictionId, provider: Provider): boolean {
  return provider === 'compatible' ? id !== 'too-many-tools' : provider in RESTRICTIONS[id].sources;
}

function fitTool(tool: Tool, provider: Provider): FittedTool | RestrictionId {
  const { description, inputSchema } = toolForModel(tool);
  const refusalsOf = (schema: Json): Refusal[] =>
    refusalsOfTool({ ...tool, inputSchema: schema }).filter(({ restriction }) =>
      applies(restriction, provider),
    );
  const refusals = refusalsOf(inputSchema);
  const { schema, restore }: RepairedSchema =
    refusals.length > 0 && refusals.every(({ repair }) => repair) && isJsonObject(inputSchema)
      ? repairSchema(inputSchema, refusalsOf)
      : { schema: inputSchema, restore: (input) => input };
  const remaining = schema === inputSchema ? refusals : refusalsOf(schema);
  const obstacle = remaining.find(({ repair }) => !repair) ?? remaining[0];
  const repaired = [...new Set(refusals.map(({ restriction }) => restriction))];
  return obstacle?.restriction ?? { tool, description, schema, restore, repaired };
}

const lastFits = new WeakMap<Tool, { provider: Provider; fit: FittedTool | RestrictionId }>();

/** A provider refuses a whole request for one schema, so each is repaired or its tool left out. */
export function fitTools(tools: Iterable<Tool>, provider: Provider): Fitting {
  const fitting: Fitting = { fitted: new Map(), leftOut: new Map() };
  const room = applies('too-many-tools', provider) ? MAX_TOOLS : Number.POSITIVE_INFINITY;
  for (const tool of tools) {
    const last = lastFits.get(tool);
    const fit = last?.provider === provider ? last.fit : fitTool(tool, provider);
    lastFits.set(tool, { provider, fit });
    if (typeof fit === 'string') fitting.leftOut.set(tool, fit);
    else if (fitting.fitted.size >= room) fitting.leftOut.set(tool, 'too-many-tools');
    else fitting.fitted.set(tool, fit);
  }
  return fitting;
}

/** Who refuses what, as a sentence. */
export function describeRestriction(id: RestrictionId, provider: Provider): string {
  const who = provider === 'compatible' ? 'Some providers refuse' : `${PROVIDERS[provider].label} refuses`;
  return `${who} ${RESTRICTIONS[id].what}.`;
}

/** One note for each restriction that left tools out, then one for each that was repaired. */
export function explainFitting({ fitted, leftOut }: Fitting, provider: Provider): Explanation[] {
  const ids = Object.keys(RESTRICTIONS) as RestrictionId[];
  const notes = (verb: string, toolsOf: (id: RestrictionId) => Tool[]): Explanation[] =>
    ids.flatMap((id) => {
      const names = toolsOf(id).map(({ name }) => name);
      if (names.length === 0) return [];
      const advice = `${describeRestriction(id, provider)} ${RESTRICTIONS[id].fix}`;
      return { title: `${plural(names.length, 'tool')} ${verb}.`, advice, words: names.join(', ') };
    });
  return [
    ...notes('left out', (id) => [...leftOut.keys()].filter((tool) => leftOut.get(tool) === id)),
    ...notes('sent with a repaired schema', (id) =>
      [...fitted.values()].flatMap(({ tool, repaired }) => (repaired.includes(id) ? tool : [])),
    ),
  ];
}
