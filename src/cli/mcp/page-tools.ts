import { z } from 'zod';
import { describeCoverage } from '../../core/audit/report.ts';
import { describeCounts, VERDICT_LABELS } from '../../core/audit/summary.ts';
import { isJsonObject } from '../../core/json/json.ts';
import { plural } from '../../core/text/format.ts';
import type { ListedTool, Listing } from '../../protocol/headless.ts';
import { remarksOnArrival } from '../text/arrival.ts';
import { auditBlocks } from '../text/audit-lines.ts';
import { inline, quoted } from '../text/log-text.ts';
import { overrunLines, toolHeading, toolLines } from '../text/tool-lines.ts';
import { cutTo, fit, ROOM } from './answer.ts';
import { defineTool, skip } from './tool.ts';

/** More than an answer has room for. */
const LISTED_AT_ONCE = 20;

/** One tool is shown with its schema, which a call cannot do without. */
const ROOM_FOR_ONE_TOOL = 8 * ROOM;

/** `query*, limit`, with a star for each that is required. */
function parametersOf({ inputSchema }: ListedTool): string {
  if (!isJsonObject(inputSchema) || !isJsonObject(inputSchema.properties)) return '';
  const required = Array.isArray(inputSchema.required) ? inputSchema.required : [];
  return Object.keys(inputSchema.properties)
    .map((name) => (required.includes(name) ? `${name}*` : name))
    .join(', ');
}

function briefLines(tool: ListedTool): string[] {
  const parameters = parametersOf(tool);
  const summary = [cutTo(100)(inline(tool.description)), parameters && `Input: ${cutTo(100)(parameters)}`];
  return [
    toolHeading(tool) + (tool.source ? ` at ${inline(tool.source)}` : ''),
    ...overrunLines(tool).slice(0, 2),
    ...quoted(inline(summary.join(' ')).trim()),
  ];
}

const more = (left: number, noun: string, tool: string, skipped: number): string[] =>
  left > 0 ? [`For ${plural(left, `more ${noun}`)}, call ${tool} with skip ${skipped}.`] : [];

function listingLines({ tools, total, missing }: Listing, skipped = 0): string[] {
  const reasons = skipped > 0 ? [] : fit(auditBlocks(missing), total > 0 ? ROOM / 2 : ROOM).lines;
  const room = ROOM - reasons.join('\n').length;
  const { lines, count } =
    total === 1 ? fit(tools.map(toolLines), ROOM_FOR_ONE_TOOL) : fit(tools.map(briefLines), room);
  return [
    `${plural(total, 'tool')}.`,
    ...lines,
    ...reasons,
    ...more(total - skipped - count, 'tool', 'list_tools', skipped + count),
    ...(total > 1 ? ["Next: call_tool, or list_tools with a tool's name as filter for its schema."] : []),
  ];
}

export const openPage = defineTool({
  name: 'open_page',
  description:
    'Opens a page in the inspected tab and lists its WebMCP tools. Without an address it reloads the page, which shows an edit to the source. Only loopback and the origins named at start can be opened.',
  inputSchema: z.strictObject({
    url: z.string().optional().describe('Such as localhost:3000, or a path of the open site such as /cart.'),
  }),
  annotations: { destructiveHint: false },
  async run({ url: address }, workspace) {
    const { tab, url, status } = await workspace.open(address);
    const { secrets } = workspace;
    const [remarks, listing] = await Promise.all([
      remarksOnArrival(tab, url, status, secrets),
      tab.list({ limit: LISTED_AT_ONCE, secrets }),
    ]);
    return { lines: [...remarks, ...listingLines(listing)] };
  },
});

export const listTools = defineTool({
  name: 'list_tools',
  description:
    "Lists the open page's WebMCP tools as they are now, with hints, length budgets and source lines, and says why any is missing. With one match it gives the whole description and input schema.",
  inputSchema: z.strictObject({
    filter: z.string().max(500).optional().describe("A tool's name, or words in names and descriptions."),
    skip,
  }),
  annotations: { readOnlyHint: true },
  async run(request, workspace) {
    const { tab } = await workspace.page();
    const listing = await tab.list({ ...request, limit: LISTED_AT_ONCE, secrets: workspace.secrets });
    return { lines: listingLines(listing, request.skip) };
  },
});

export const audit = defineTool({
  name: 'audit',
  description:
    "Audits the open page's WebMCP tools and the calls made so far: budgets, schemas, hints, errors and safety. Each finding has its source line and a fix. It calls no tool.",
  inputSchema: z.strictObject({ skip }),
  annotations: { readOnlyHint: true },
  async run({ skip: skipped }, { page, secrets, options }) {
    const { tab } = await page();
    const report = await tab.audit({ mutedRules: options.mute ?? [], secrets, asItIs: true });
    // A few at a time, so that a rule with many findings does not crowd out its own fix.
    const { findings, notInspected, verdict, counts, tools, calls } = report;
    const batchOf = (size: number): string[] =>
      auditBlocks({ findings: findings.slice(skipped, skipped + size) }).flat();
    let size = 1;
    while (skipped + size < findings.length && batchOf(size + 1).join('\n').length <= ROOM) size++;
    const left = findings.length - skipped - size;
    return {
      lines: [
        `${VERDICT_LABELS[verdict]}: ${describeCounts(counts)}. ${describeCoverage(tools, calls)}.`,
        ...fit([batchOf(size)]).lines,
        ...(left > 0 ? [] : fit(auditBlocks({ notInspected }), ROOM / 3).lines),
        ...more(left, 'finding', 'audit', skipped + size),
        findings.length > 0
          ? 'Next: edit the source, reload with open_page, and audit again.'
          : 'Next: probe tries the tools with valid and invalid input.',
      ],
    };
  },
});
