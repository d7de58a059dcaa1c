import { isJsonObject, type Json } from '../json/json.ts';
import { mapChildren } from '../json/map-json.ts';
import type { Tool } from '../model/tool.ts';
import { formatPath } from '../schema/values.ts';
import { directivesIn } from './directives.ts';
import { dataMembers, isDirective } from './operators.ts';
import type { Suite } from './suite.ts';
import { absoluteOrigin } from './target.ts';

export interface Preset {
  suiteName: string;
  input: Json;
  /** The paths that only a run can fill, and that `input` leaves out. */
  unfilled: string[];
}

function plainData(value: Json): Json | undefined {
  return isJsonObject(value) && isDirective(value)
    ? value.$value
    : mapChildren(value, plainData, dataMembers);
}

/** Each different input that a site's suites hold for a tool. */
export function presetsFor(tool: Tool, suites: readonly Suite[], site: string): Preset[] {
  const presets = new Map<string, Preset>();
  for (const { name, steps } of suites) {
    for (const step of steps) {
      if (step.tool !== tool.name || absoluteOrigin(step.origin, site) !== tool.frame.origin) continue;
      const input = plainData(step.input);
      const key = JSON.stringify(step.input);
      if (input === undefined || presets.has(key)) continue;
      const unfilled = directivesIn(step.input).filter(({ directive }) => directive.$value === undefined);
      presets.set(key, { suiteName: name, input, unfilled: unfilled.map(({ path }) => formatPath(path)) });
    }
  }
  return [...presets.values()];
}
