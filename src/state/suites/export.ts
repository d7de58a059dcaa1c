import type { Tool } from '../../core/model/tool.ts';
import { secretNamesOf } from '../../core/suites/directives.ts';
import { type Exported, writeEvals, writeEvalsTools } from '../../core/suites/evals-export.ts';
import { writeSuiteFile } from '../../core/suites/own-format.ts';
import { writePlaywrightTest } from '../../core/suites/playwright-export.ts';
import type { SiteData, Suite } from '../../core/suites/suite.ts';
import pageScript from '../../playwright/page-script.ts?standalone';
import runtime from '../../playwright/runtime.ts?standalone';

/** Each format is known by how its file's name ends. */
export type ExportFormat = 'suites.json' | 'spec.js' | 'evals.json' | 'tools.json';

interface ExportSource {
  suites: Suite[];
  mutedRules: SiteData['mutedRules'];
  /** Where a Playwright test starts. */
  address: string;
  /** The page's tools, for a tools file of suites that have no snapshot. */
  tools: readonly Tool[];
}

function suitesFile({ suites, mutedRules }: ExportSource): Exported {
  return {
    text: writeSuiteFile({ suites, mutedRules }),
    notes: mutedRules.length > 0 ? ["It also carries the site's muted audit rules."] : [],
  };
}

function playwrightTest({ suites, mutedRules, address }: ExportSource): Exported {
  const secrets = secretNamesOf(suites).map((name) => `WEBMCP_SECRET_${name}`);
  const notes = [
    'It refuses consequential tools that WEBMCP_ALLOW does not name.',
    secrets.length > 0 && `It needs ${secrets.join(', ')}.`,
  ];
  return {
    text: writePlaywrightTest({ suites, mutedRules }, address, { runtime, pageScript }),
    notes: notes.filter((note) => note !== false),
  };
}

function toolsFile({ suites, tools }: ExportSource): Exported {
  const snapshots = suites.flatMap(({ snapshot }) => snapshot ?? []);
  const { text, notes } = writeEvalsTools(snapshots.length > 0 ? snapshots : tools);
  const source = snapshots.length > 0 ? 'of the snapshots' : 'on the page now';
  return { text, notes: [`It holds the tools ${source}.`, ...notes] };
}

export const EXPORTERS: Record<ExportFormat, (source: ExportSource) => Exported> = {
  'suites.json': suitesFile,
  'spec.js': playwrightTest,
  'evals.json': ({ suites }) => writeEvals(suites),
  'tools.json': toolsFile,
};

export function exportFileName(subject: string | undefined, format: ExportFormat): string {
  const words = subject?.toLowerCase().match(/[\p{L}\d]+/gu);
  return `${words?.join('-').slice(0, 60) ?? 'webmcp'}.${format}`;
}
