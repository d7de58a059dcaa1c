import { formatCount } from '../text/format.ts';
import { SUITE_LIMITS } from './limits.ts';
import { claimName } from './names.ts';
import type { SuiteFile } from './own-format.ts';
import { checkStepCount } from './reading.ts';
import type { SiteData, Step, StoredSuite, Suite } from './suite.ts';

/** A change to a site's record, made to whatever it holds at that moment. It throws if it no longer applies. */
export type Edit = (data: SiteData) => SiteData;

function replaceItem<Item extends { id: string }>(
  items: Item[],
  id: string,
  noun: string,
  change: (item: Item) => Item | [],
): Item[] {
  if (!items.some((item) => item.id === id)) throw new Error(`Another panel has deleted this ${noun}.`);
  return items.flatMap((item) => (item.id === id ? change(item) : item));
}

/** `change` gives `[]` to delete. */
export function editSuite(id: string, change: (suite: StoredSuite) => StoredSuite | []): Edit {
  return (data) => ({ ...data, suites: replaceItem(data.suites, id, 'suite', change) });
}

export function editStep(suiteId: string, id: string, change: (step: Step) => Step | []): Edit {
  return editSuite(suiteId, (suite) => ({ ...suite, steps: replaceItem(suite.steps, id, 'step', change) }));
}

export function moveStep(suiteId: string, id: string, distance: number): Edit {
  return editSuite(suiteId, (suite) => {
    const index = suite.steps.findIndex((step) => step.id === id);
    const steps = replaceItem(suite.steps, id, 'step', () => []);
    return { ...suite, steps: steps.toSpliced(Math.max(0, index + distance), 0, suite.steps[index] as Step) };
  });
}

export function appendSteps(suite: StoredSuite, steps: readonly Step[]): StoredSuite {
  checkStepCount(suite.steps.length + steps.length);
  return { ...suite, steps: [...suite.steps, ...steps] };
}

/** A suite whose name is taken gets a number, so nothing is ever replaced. */
export function addSuites(added: readonly StoredSuite[]): Edit {
  return (data) => {
    const names = new Set(data.suites.map(({ name }) => name));
    const rename = (name: string): string =>
      claimName(names.has(name) ? name.slice(0, SUITE_LIMITS.name - 6) : name, names, ' ');
    return {
      ...data,
      suites: [...data.suites, ...added.map((suite) => ({ ...suite, name: rename(suite.name) }))],
    };
  };
}

/** Gives what to store after an edit. Keys that are undefined go, as they would from a file, so that records compare by content. */
export function applyEdit(before: SiteData, edit: Edit): SiteData {
  const text = JSON.stringify(edit(before));
  if (text.length > SUITE_LIMITS.siteSize && text.length > JSON.stringify(before).length) {
    throw new Error(
      `A site's suites hold at most ${formatCount(SUITE_LIMITS.siteSize / 1e6)} million characters. Export and delete some first.`,
    );
  }
  return JSON.parse(text);
}

export function newSuite(suite: Suite): StoredSuite {
  return { ...suite, id: crypto.randomUUID() };
}

export function importFile({ suites, mutedRules }: SuiteFile): Edit {
  const add = addSuites(suites.map((suite) => ({ ...newSuite(suite), needsApproval: true })));
  return (data) => ({ ...add(data), mutedRules: [...new Set([...data.mutedRules, ...mutedRules])].sort() });
}
