import { judgePage } from '../core/audit/judge.ts';
import { notInspectedIn } from '../core/audit/not-inspected.ts';
import { reportFinding, writePlace } from '../core/audit/report.ts';
import { formNotRegistered } from '../core/audit/rules/form-not-registered.ts';
import { legacyApi } from '../core/audit/rules/legacy-api.ts';
import { noTools } from '../core/audit/rules/no-tools.ts';
import { registrationRejected } from '../core/audit/rules/registration-rejected.ts';
import { toPointer } from '../core/json/json.ts';
import { findOverruns } from '../core/model/budgets.ts';
import { frameNameOf, toolsNamed } from '../core/model/find-tool.ts';
import { LIMITS } from '../core/model/limits.ts';
import {
  definitionOf,
  effectOf,
  isForDebugging,
  returnsUntrustedContent,
  type Tool,
  waitsForPerson,
} from '../core/model/tool.ts';
import { type Mask, maskDefinition } from '../core/secrets/secrets.ts';
import type { Place } from '../core/source/place.ts';
import { countCodePoints } from '../core/text/code-points.ts';
import { matcherFor } from '../core/text/filter.ts';
import type { HeadlessListing, ListedTool, Listing } from '../protocol/headless.ts';
import { observePage } from '../state/audit/audit.ts';
import type { Session } from '../state/session/session.ts';
import { within } from '../state/session/wait-for.ts';
import { findSources } from '../state/source/finding-sources.ts';
import { sourcesOf } from '../state/source/sources.ts';
import { maskOf } from './masking.ts';

const RULES_ON_MISSING_TOOLS = new Set([noTools, legacyApi, registrationRejected, formNotRegistered]);

const TRAITS: Record<string, (tool: Tool) => boolean> = {
  'untrusted content': returnsUntrustedContent,
  'for debugging': isForDebugging,
  form: ({ kind }) => kind === 'form',
  'a person submits it': waitsForPerson,
  'too large to show whole': ({ tooLarge }) => tooLarge !== undefined,
};

function listTool(tool: Tool, place: Place | undefined, mask: Mask): ListedTool {
  return {
    ...maskDefinition(definitionOf(tool)),
    effect: effectOf(tool),
    traits: Object.entries(TRAITS).flatMap(([label, holds]) => (holds(tool) ? label : [])),
    origin: tool.frame.origin,
    frame: frameNameOf(tool.frame),
    descriptionLength: countCodePoints(tool.description),
    overBudget: findOverruns(tool).map(({ budget, length, path }) => ({
      budget,
      length,
      path: toPointer(path),
    })),
    source: place && mask(writePlace(place)),
  };
}

function matching(tools: readonly Tool[], filter: string): Tool[] {
  const named = toolsNamed(tools, filter);
  const matches = matcherFor(filter);
  return named.length > 0
    ? named
    : tools.filter(({ name, title, description }) => matches([name, title, description]));
}

async function explainMissing(session: Session, mask: Mask): Promise<Listing['missing']> {
  const page = observePage(session);
  const findings = judgePage(page).filter(({ rule }) => RULES_ON_MISSING_TOOLS.has(rule));
  const sources = await findSources(session, findings);
  return {
    findings: findings.map((finding) => reportFinding(finding, mask, sources)),
    notInspected: notInspectedIn({ ...page, tools: [], droppedRecords: 0 }, []).map((gap) => ({
      ...gap,
      subject: mask(gap.subject),
      reason: mask(gap.reason),
    })),
  };
}

export async function listTools(
  session: Session,
  { filter = '', skip = 0, limit = Number.POSITIVE_INFINITY, secrets }: HeadlessListing,
): Promise<Listing> {
  const mask = maskOf(session, secrets);
  const all = matching(session.frames.tools.peek(), filter);
  const locate = (tool: Tool): Promise<Place | undefined> =>
    within(LIMITS.source.reportWait, sourcesOf(session).locate(tool));
  const [missing, ...tools] = await Promise.all([
    explainMissing(session, mask),
    ...all.slice(skip, skip + limit).map(async (tool) => listTool(tool, await locate(tool), mask)),
  ]);
  return { total: all.length, tools, missing };
}
