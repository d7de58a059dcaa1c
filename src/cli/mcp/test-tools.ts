import { z } from 'zod';
import { nearestName } from '../../core/model/find-tool.ts';
import type { SuiteReport } from '../../core/suites/report.ts';
import { checksAnything } from '../../core/suites/suite.ts';
import { plural } from '../../core/text/format.ts';
import { readSuiteFile } from '../suite-files.ts';
import { inline } from '../text/log-text.ts';
import { probeLines, suiteLines } from '../text/test-lines.ts';
import { UserError } from '../user-error.ts';
import { fit } from './answer.ts';
import { defineTool } from './tool.ts';

const ONLY_THE_PERSON = "Only the person can add --allow to this server's command.";

const unshown = (left: number, noun: string): string[] =>
  left > 0 ? [`There was no room for ${plural(left, `more ${noun}`)}. Give a name to see one.`] : [];

export const probe = defineTool({
  name: 'probe',
  description:
    'Calls a WebMCP tool many times, with valid, edge and invalid input made from its schema, and reports where it threw, gave no reason or accepted invalid input. Only read-only tools, and those that the person allowed at start, are called.',
  inputSchema: z.strictObject({
    name: z.string().optional().describe('The tool. Without it, every tool of the page.'),
  }),
  annotations: { destructiveHint: true },
  async run({ name }, { page, secrets }) {
    const { tab, allowed } = await page();
    const reports = await tab.probe({ tool: name, allowed, secrets });
    if (reports.length === 0)
      return { lines: ['There is no such tool to probe. Next: list_tools.'], isError: true };
    const faultsOf = ({ probes }: (typeof reports)[number]): number =>
      probes.filter(({ isFault }) => isFault).length;
    const faults = reports.reduce((sum, report) => sum + faultsOf(report), 0);
    const probed = reports.filter(({ probes }) => probes.length > 0);
    const { lines, count } = fit(reports.toSorted((a, b) => faultsOf(b) - faultsOf(a)).map(probeLines));
    return {
      lines: [
        `${plural(faults, 'fault')} in ${plural(probed.length, 'probed tool')}.`,
        ...lines,
        ...unshown(reports.length - count, 'tool'),
        ...(reports.some(({ status }) => status === 'not-allowed') ? [ONLY_THE_PERSON] : []),
        ...(faults > 0 ? ['Next: audit gives the source line and a fix for each.'] : []),
      ],
    };
  },
});

/** The steps that passed before a failure would fill the answer. */
function failedLines(report: SuiteReport): string[] {
  return suiteLines(report).filter((line) => !line.startsWith('  passed '));
}

export const runSuite = defineTool({
  name: 'run_suite',
  description:
    'Runs the suites in a file that the inspector exported, on the open site, and reports each step that failed. Consequential tools run only if the person allowed them at start.',
  inputSchema: z.strictObject({
    file: z.string().min(2).describe('The path of a suites file.'),
    name: z.string().optional().describe('One suite of the file. Without it, all of them.'),
  }),
  annotations: { destructiveHint: true },
  async run({ file, name }, { page, secrets, options }, { signal }) {
    const { suites: all, mutedRules: muted } = await readSuiteFile(file);
    const suites = all.filter((suite) => (name ?? suite.name) === suite.name);
    if (!suites.some(checksAnything)) {
      const nearest =
        suites.length === 0 &&
        name &&
        nearestName(
          name,
          all.map((suite) => suite.name),
        );
      throw new UserError(
        `The file has no such suite with a step to run.${nearest ? ` Did you mean "${inline(nearest)}"?` : ''}`,
      );
    }
    const { tab, allowed } = await page();
    const mutedRules = [...muted, ...(options.mute ?? [])];
    const reports: SuiteReport[] = [];
    for (const suite of suites) {
      signal.throwIfAborted();
      reports.push(await tab.runSuite({ suite, secrets, mutedRules, allowed }));
    }
    const failed = reports.filter(({ status }) => status === 'failed' || status === 'stopped');
    const { lines, count } = fit([...new Set([...failed, ...reports])].map(failedLines));
    const wasDeclined = failed.some(({ steps }) =>
      steps.some(({ failures }) => failures.some(({ kind }) => kind === 'declined')),
    );
    return {
      lines: [
        `${failed.length} of ${plural(reports.length, 'suite')} failed.`,
        ...lines,
        ...unshown(reports.length - count, 'suite'),
        ...(wasDeclined ? [ONLY_THE_PERSON] : []),
        ...(failed.length > 0 ? ['Next: recent_calls shows what the last call did.'] : []),
      ],
      isError: failed.length > 0,
    };
  },
});
