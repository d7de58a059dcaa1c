import type { Call } from '../model/call.ts';
import type { Suite } from '../suites/suite.ts';
import { absoluteOrigin } from '../suites/target.ts';
import { formatCount } from '../text/format.ts';
import { type Place, placeOf } from './route.ts';

/** Across a site, a tool is its name and its frame's origin, as in a snapshot. */
export interface ToolName {
  name: string;
  origin: string;
}

/** A tool that was seen somewhere on a site. Plain JSON. */
export interface SiteTool extends ToolName {
  /** The routes that had it, in the order of their first visit. */
  places: Place[];
  wasCalled: boolean;
  isInSuite: boolean;
}

export interface Coverage {
  seen: number;
  called: number;
  inSuite: number;
}

export const siteToolKey = ({ origin, name }: ToolName): string => `${origin} ${name}`;

/** The keys of the tools that some call reached. */
export function calledKeys(calls: readonly Call[]): Set<string> {
  const made = calls.filter(({ outcome }) => outcome.status !== 'refused');
  return new Set(made.map(({ toolName, frame }) => siteToolKey({ name: toolName, origin: frame.origin })));
}

/** The keys of the tools that some step calls. A skipped step or a snapshot tests nothing that a tool does. */
export function keysInSuites(suites: readonly Pick<Suite, 'steps'>[], site: string): Set<string> {
  const steps = suites.flatMap((suite) => suite.steps);
  return new Set(
    steps.flatMap((step) =>
      step.tool !== undefined && !step.skip
        ? siteToolKey({ name: step.tool, origin: absoluteOrigin(step.origin, site) })
        : [],
    ),
  );
}

export function coverageOf(tools: readonly Pick<SiteTool, 'wasCalled' | 'isInSuite'>[]): Coverage {
  return {
    seen: tools.length,
    called: tools.filter(({ wasCalled }) => wasCalled).length,
    inSuite: tools.filter(({ isInSuite }) => isInSuite).length,
  };
}

export function describeCoverage({ seen, called, inSuite }: Coverage): string {
  return `${formatCount(seen)} seen, ${formatCount(called)} called, ${formatCount(inSuite)} in a suite`;
}

/** Each tool once, sorted by name, from the pages that had it. */
export function siteToolsOf(
  pages: readonly { address: string; tools: readonly ToolName[] }[],
  called: ReadonlySet<string>,
  inSuites: ReadonlySet<string>,
): SiteTool[] {
  const found = new Map<string, { tool: ToolName; places: Map<string, Place> }>();
  for (const { address, tools } of pages) {
    const place = placeOf(address);
    for (const tool of tools) {
      const entry = found.get(siteToolKey(tool)) ?? { tool, places: new Map() };
      found.set(siteToolKey(tool), entry);
      entry.places.set(place.route, place);
    }
  }
  return [...found]
    .map(([key, { tool, places }]) => ({
      name: tool.name,
      origin: tool.origin,
      places: [...places.values()],
      wasCalled: called.has(key),
      isInSuite: inSuites.has(key),
    }))
    .sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
}
