import { relativeAddress } from '../suites/address.ts';
import { takeSnapshot } from '../suites/drift.ts';
import { SUITE_LIMITS } from '../suites/limits.ts';
import { createProtector, type ProtectorOptions } from '../suites/protect.ts';
import type { Suite } from '../suites/suite.ts';
import type { RememberedTool } from './memory.ts';

export interface RouteTools {
  /** Relative to the site. */
  url: string;
  route: string;
  tools: RememberedTool[];
}

/**
 * Enough routes to meet every tool, each with all its tools, sorted. Tools go by whole address, since two records of
 * one route may have different ones.
 */
export function routesToVisit(tools: readonly RememberedTool[], site: string): RouteTools[] {
  const byUrl = new Map<string, RouteTools>();
  for (const tool of tools) {
    for (const { route, address } of tool.places) {
      const url = relativeAddress(address, site);
      if (url === undefined) continue;
      const visit = byUrl.get(url) ?? { url, route, tools: [] };
      byUrl.set(url, visit);
      visit.tools.push(tool);
    }
  }
  const met = new Set<RememberedTool>();
  const addsTools = (visit: RouteTools): boolean => {
    const before = met.size;
    for (const tool of visit.tools) met.add(tool);
    return met.size > before;
  };
  const fullestFirst = [...byUrl.values()].sort((a, b) => b.tools.length - a.tools.length);
  return fullestFirst.filter(addsTools).sort((a, b) => (a.url < b.url ? -1 : 1));
}

/** A suite for each route, which calls nothing. One suite for all would leave a route before its late tools came. */
export function snapshotSuitesOf(
  visits: readonly RouteTools[],
  site: string,
  protection: ProtectorOptions,
): { suites: Suite[]; secrets: Record<string, string> } {
  const { protectText, mask, values } = createProtector(protection);
  const suites = visits.map(({ url, route, tools }) => ({
    name: `Tools on ${mask.text(route)}`.slice(0, SUITE_LIMITS.name),
    url: protectText(url),
    steps: [],
    snapshot: takeSnapshot(
      tools.map(({ tool }) => tool),
      site,
    ),
  }));
  return { suites, secrets: values() };
}
