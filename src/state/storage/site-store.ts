import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { type IDBPDatabase, openDB } from 'idb';
import { storedMute } from '../../core/audit/mutes.ts';
import type { FrameInfo } from '../../core/model/tool.ts';
import type { SiteData } from '../../core/suites/suite.ts';
import { describeError } from '../../core/text/format.ts';

/** Version 2 only added keys and operators, so a record of version 1 is read as it is. */
const RECORD_VERSION = 2;
const SITES = 'sites';

interface SiteRecord extends SiteData {
  version: number;
}

export interface SiteState extends SiteData {
  isLoaded: boolean;
  /** Why the record could not be read. */
  problem?: string;
}

const NOTHING: SiteData = { suites: [], mutedRules: [] };
const FULL =
  "The browser's storage is full, so this was not saved. What was saved before is intact. Free some disk space, or export and delete a suite, then try again.";

const watched = new Map<string, Signal<SiteState>>();
const channel = new BroadcastChannel('sites');
const sites = signal<readonly string[]>([]);
let opened: Promise<IDBPDatabase> | undefined;

/** Unlike `chrome.storage`, the extension's IndexedDB is closed to content scripts, and it has transactions. */
function database(): Promise<IDBPDatabase> {
  opened ??= openDB('sites', undefined, {
    upgrade: (created) => void created.createObjectStore(SITES),
    terminated() {
      opened = undefined;
    },
  });
  return opened;
}

function dataOf(record: SiteRecord | undefined): SiteData {
  if (record && record.version > RECORD_VERSION) {
    throw new Error(
      `A newer WebMCP Inspector saved this site's data (version ${record.version}; this one reads ${RECORD_VERSION}). Update the extension. Nothing was changed.`,
    );
  }
  return record ? { suites: record.suites, mutedRules: record.mutedRules } : NOTHING;
}

async function refresh(site: string): Promise<void> {
  const state = watched.get(site);
  try {
    const { store } = (await database()).transaction(SITES);
    const [keys, record] = await Promise.all([store.getAllKeys(), state && store.get(site)]);
    sites.value = keys.map(String);
    if (state) state.value = { ...dataOf(record), isLoaded: true };
  } catch (error) {
    if (state) state.value = { ...NOTHING, isLoaded: true, problem: (error as Error).message };
  }
}

channel.addEventListener('message', ({ data }) => void refresh(data));

/** What is stored for an origin, kept current as any panel changes it. */
export function siteStateOf(site: string): ReadonlySignal<SiteState> {
  const known = watched.get(site);
  if (known) return known;
  const state = signal<SiteState>({ ...NOTHING, isLoaded: false });
  watched.set(site, state);
  void refresh(site);
  return state;
}

export async function readAllSites(): Promise<[site: string, data: SiteData][]> {
  const { store } = (await database()).transaction(SITES);
  const [keys, records] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return keys.map((key, index) => [String(key), dataOf(records[index])]);
}

/** The origins that have something stored. Known once any site has been read. */
export const storedSites: ReadonlySignal<readonly string[]> = sites;

/**
 * Applies `change` to what is stored at that moment, in one transaction, so no panel overwrites another.
 * If it rejects, its error's message is for the user and nothing has changed.
 */
export async function updateSite(site: string, change: (data: SiteData) => SiteData): Promise<void> {
  try {
    const { store, done } = (await database()).transaction(SITES, 'readwrite', { durability: 'strict' });
    const write = async (): Promise<unknown> => {
      const data = change(dataOf(await store.get(site)));
      const isEmpty = data.suites.length + data.mutedRules.length === 0;
      return isEmpty ? store.delete(site) : store.put({ ...data, version: RECORD_VERSION }, site);
    };
    await Promise.all([write(), done]);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    const isFull = error.name === 'QuotaExceededError';
    throw new Error(isFull ? FULL : `This was not saved. ${describeError(error)}`, { cause: error });
  }
  channel.postMessage(site);
  await refresh(site);
}

/** `mute` is a rule, or a rule and a tool, as `writeMute` joins them. */
export function setMutedOn(page: FrameInfo | undefined, mute: string, muted: boolean): Promise<void> {
  const stored = storedMute(mute, page);
  return updateSite(page?.origin ?? '', (data) => {
    const others = data.mutedRules.filter((entry) => entry !== stored && entry !== mute);
    return { ...data, mutedRules: muted ? [...others, stored].sort() : others };
  });
}
