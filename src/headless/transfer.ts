// The launcher opens this page to move stored data from one id of the extension to another. No web page can reach it.
import { SETUP_KEY } from '../core/agent/setup.ts';
import { addSuites } from '../core/suites/edits.ts';
import type { SiteData } from '../core/suites/suite.ts';
import { readAllSites, updateSite } from '../state/storage/site-store.ts';

interface Stored {
  sites: [site: string, data: SiteData][];
  agentSetup: string | null;
}

declare global {
  var webmcpTransfer: { read(): Promise<string>; add(stored: string): Promise<void> };
}

/** Safe to repeat: a suite that is there already is not added again. */
function merge(own: SiteData, { suites, mutedRules }: SiteData): SiteData {
  const added = suites.filter(({ id }) => !own.suites.some((suite) => suite.id === id));
  return { ...addSuites(added)(own), mutedRules: [...new Set([...own.mutedRules, ...mutedRules])].sort() };
}

globalThis.webmcpTransfer = {
  read: async () =>
    JSON.stringify({
      sites: await readAllSites(),
      agentSetup: localStorage.getItem(SETUP_KEY),
    } satisfies Stored),
  async add(text) {
    const { sites, agentSetup }: Stored = JSON.parse(text);
    for (const [site, data] of sites) await updateSite(site, (own) => merge(own, data));
    if (agentSetup && !localStorage.getItem(SETUP_KEY)) localStorage.setItem(SETUP_KEY, agentSetup);
  },
};
