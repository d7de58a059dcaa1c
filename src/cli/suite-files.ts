import { readMute } from '../core/audit/mutes.ts';
import { RETIRED_RULE_IDS, RULES } from '../core/audit/rules.ts';
import { parseSuiteFile } from '../core/suites/file.ts';
import type { SuiteFile } from '../core/suites/own-format.ts';
import { checksAnything } from '../core/suites/suite.ts';
import type { CheckOptions } from './check/options.ts';
import { readText } from './read-text.ts';
import { UserError } from './user-error.ts';

export async function readSuiteFile(file: string): Promise<SuiteFile> {
  const parsed = parseSuiteFile(await readText(file));
  if (!parsed.ok) throw new UserError(`${file}: ${parsed.message}`);
  for (const note of parsed.notes) console.error(`${file}: ${note}`);
  return parsed;
}

export function checkMutes(mute: string[]): void {
  const unknown = mute
    .map((entry) => readMute(entry).rule)
    .find((id) => !RULES.some((rule) => rule.id === id) && !RETIRED_RULE_IDS.includes(id));
  if (unknown !== undefined)
    throw new UserError(`There is no audit rule "${unknown}". A report gives each rule's id in brackets.`);
  const nameless = mute.find((entry) => readMute(entry).tool === '');
  if (nameless) throw new UserError(`--mute ${nameless} names no tool after its colon.`);
}

export async function readSuiteFiles({ suite = [], mute = [] }: CheckOptions): Promise<SuiteFile> {
  checkMutes(mute);
  const files = await Promise.all(suite.map(readSuiteFile));
  // A file of muted rules alone is fine beside one that has something to run.
  const hasWork = files.map(({ suites }) => suites.some(checksAnything));
  for (const [index, { suites, mutedRules }] of files.entries()) {
    if (hasWork[index] || (suites.length === 0 && mutedRules.length > 0 && hasWork.includes(true))) continue;
    const cause = suites.length === 0 ? 'It holds no suite' : 'Every step is skipped, or there is none';
    throw new UserError(`${suite[index]}: ${cause}, so nothing would be tested.`);
  }
  return {
    suites: files.flatMap(({ suites }) => suites),
    mutedRules: [...mute, ...files.flatMap(({ mutedRules }) => mutedRules)],
  };
}
