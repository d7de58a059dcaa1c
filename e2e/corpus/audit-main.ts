import { program } from 'commander';
import { createAuditor } from '../../src/core/audit/auditor.ts';
import type { Finding } from '../../src/core/audit/finding.ts';
import { evidenceOf, locationOf, reportOf } from '../../src/core/audit/report.ts';
import { RULES } from '../../src/core/audit/rules.ts';
import { summarize } from '../../src/core/audit/summary.ts';
import { pageWith, TOP, toolWith, validatorOnThisThread } from '../../src/core/model/test-data/builders.ts';
import type { Tool, ToolDefinition } from '../../src/core/model/tool.ts';
import { revealHidden } from '../../src/core/text/hidden-characters.ts';
import { countOverruns } from './independent-budgets.ts';
import { readCorpus } from './read-corpus.ts';

const SAMPLE_SIZE = 30;

function disagreements(tools: Tool[], findings: Finding[]): string[] {
  const overruns = Map.groupBy(
    findings.filter(({ rule }) => rule.id.endsWith('-budget')),
    ({ subjectKey }) => subjectKey,
  );
  return tools.flatMap((tool) => {
    const found = (overruns.get(tool.key) ?? [])
      .map(({ rule }) => rule.id)
      .sort()
      .join();
    const counted = countOverruns(tool).sort().join();
    return found === counted ? [] : `  ${tool.name}: found [${found}], counted [${counted}]`;
  });
}

const HINT_RULES = {
  consequentialHint: 'consequential-hint-missing',
  untrustedContentHint: 'untrusted-hint-missing',
};

/** Precision and recall, against the hints that each tool is labelled as needing. */
function scoreHints(tools: Tool[], needs: string[][], findings: Finding[]): string[] {
  return Object.entries(HINT_RULES).flatMap(([hint, id]) => {
    const flagged = new Set(
      findings.filter(({ rule }) => rule.id === id).map(({ subjectKey }) => subjectKey),
    );
    const needing = tools.filter((_, index) => needs[index]?.includes(hint));
    const missed = needing.filter(({ key }) => !flagged.has(key));
    const wrong = tools.filter(({ key }, index) => flagged.has(key) && !needs[index]?.includes(hint));
    const right = needing.length - missed.length;
    return [
      `${hint}: ${right} of ${needing.length} found, ${right} of ${flagged.size} findings right`,
      `  missed: ${missed.map(({ name }) => name).join(', ')}`,
      `  wrong: ${wrong.map(({ name }) => name).join(', ')}`,
    ];
  });
}

async function report(file: string, { sample = [] }: { sample?: string[] }): Promise<void> {
  const corpus: (ToolDefinition & { needs?: string[] })[] = await readCorpus(file);
  // Names repeat across sources, so each tool gets a place of its own.
  const tools = corpus.map(({ name, title, description = '', inputSchema, annotations }, index) =>
    toolWith({
      name,
      title,
      description,
      inputSchema: inputSchema ?? undefined,
      annotations,
      frame: { ...TOP, slot: `${index}` },
    }),
  );
  const audit = await createAuditor(validatorOnThisThread)(pageWith({ tools }));
  const byRule = Map.groupBy(audit.findings, ({ rule }) => rule);

  for (const rule of RULES.filter(({ tool }) => tool)) {
    const findings = byRule.get(rule) ?? [];
    const toolCount = new Set(findings.map(({ subjectKey }) => subjectKey)).size;
    console.log(`${rule.id}: ${findings.length} in ${toolCount} tools`);
    if (!sample.includes(rule.id)) continue;
    const size = Math.min(SAMPLE_SIZE, findings.length);
    const spread = Array.from(
      { length: size },
      (_, index) => findings[Math.floor((index * findings.length) / size)] ?? [],
    ).flat();
    for (const finding of spread) {
      const description = tools.find(({ key }) => key === finding.subjectKey)?.description.slice(0, 140);
      for (const reported of reportOf(summarize({ ...audit, findings: [finding] }, [])).findings) {
        console.log(
          `  ${revealHidden([locationOf(reported), evidenceOf(reported), description].join(' | ')).replace(/\s+/g, ' ')}`,
        );
      }
    }
  }

  const needs = corpus.map((tool) => tool.needs ?? []);
  if (needs.flat().length > 0) console.log(scoreHints(tools, needs, audit.findings).join('\n'));

  const differing = disagreements(tools, audit.findings);
  console.log(
    `Budget findings that agree with an independent count: ${tools.length - differing.length} of ${tools.length} tools`,
  );
  for (const line of [
    ...differing,
    ...audit.notInspected.map(({ subject, reason }) => `Not inspected: ${subject}: ${reason}`),
  ])
    console.log(line);
  if (differing.length > 0 || audit.notInspected.length > 0) process.exitCode = 1;
}

await program
  .name('npm run corpus:audit --')
  .description(
    'Audits a set of tool definitions, and compares the budget findings with an independent count.',
  )
  .argument('<file>', 'a JSON array of { name, description, inputSchema, annotations, needs }')
  .option('--sample <rule...>', `print up to ${SAMPLE_SIZE} evenly spread findings of these rules`)
  .action((file: string, options) =>
    report(file, options).catch((error: Error) => program.error(`Cannot audit ${file}: ${error.message}`)),
  )
  .parseAsync();
