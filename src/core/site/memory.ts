import type { Tool } from '../model/tool.ts';
import { setRecent } from '../util/recent.ts';
import { type Place, placeOf } from './route.ts';
import { siteToolKey } from './site-tools.ts';

/** docs/limits.md says what happens past each. The size is in UTF-16 units of definitions. */
export const SITE_LIMITS = { sites: 5, tools: 10_000, size: 20_000_000, routesPerTool: 50 };

export interface RememberedTool {
  /** The last definition seen. */
  tool: Tool;
  places: Place[];
  wasCalled: boolean;
}

/** The tab at one moment. */
export interface PageMoment {
  address: string;
  tools: readonly Tool[];
}

/** The tools that one site has shown, and where. */
export interface SiteMemory {
  /** Takes each state of the tab, in order. */
  note(page: PageMoment): void;
  /** The top document has gone, or the tab has left the site. */
  leave(): void;
  noteCalled(keys: Iterable<string>): void;
  /** Sorted by name. */
  list(): RememberedTool[];
  /** How many tools have made room for newer ones. */
  readonly dropped: number;
}

interface Entry extends Omit<RememberedTool, 'places'> {
  places: Map<string, Place>;
}

export const keyOfTool = ({ name, frame }: Tool): string => siteToolKey({ name, origin: frame.origin });

/**
 * A router changes the address first, and the old screen's tools go a moment later. So a route has the tools that
 * were registered on it, and of those from before only the ones that stayed to its end.
 */
export function createSiteMemory(limits = SITE_LIMITS): SiteMemory {
  const entries = new Map<string, Entry>();
  let current: { place: Place; tools: ReadonlySet<Tool> } | undefined;
  let [size, dropped] = [0, 0];

  function remember(tool: Tool, place: Place): void {
    const key = keyOfTool(tool);
    const { tool: before, places = new Map<string, Place>(), wasCalled = false } = entries.get(key) ?? {};
    setRecent(places, place.route, place, limits.routesPerTool);
    size += tool.size - (before?.size ?? 0);
    entries.delete(key);
    entries.set(key, { tool, places, wasCalled });
  }

  function trim(): void {
    for (const [key, { tool }] of entries) {
      if (entries.size <= limits.tools && size <= limits.size) return;
      entries.delete(key);
      size -= tool.size;
      dropped++;
    }
  }

  function settle(): void {
    for (const tool of current?.tools ?? [])
      if (current && entries.has(keyOfTool(tool))) remember(tool, current.place);
  }

  return {
    note({ address, tools }) {
      const place = placeOf(address);
      if (place.route !== current?.place.route) settle();
      for (const tool of tools) if (!current?.tools.has(tool)) remember(tool, place);
      current = { place, tools: new Set(tools) };
      trim();
    },
    leave() {
      settle();
      current = undefined;
    },
    noteCalled(keys) {
      for (const key of keys) {
        const entry = entries.get(key);
        if (entry) entry.wasCalled = true;
      }
    },
    list() {
      const all = [...entries.values()].map(({ tool, places, wasCalled }) => {
        const here = current?.tools.has(tool) ? [current.place] : [];
        const others = [...places.values()].filter(({ route }) => route !== here[0]?.route);
        return { tool, wasCalled, places: [...others, ...here].sort((a, b) => (a.route < b.route ? -1 : 1)) };
      });
      return all.sort((a, b) => (a.tool.name < b.tool.name ? -1 : Number(a.tool.name > b.tool.name)));
    },
    get dropped() {
      return dropped;
    },
  };
}
