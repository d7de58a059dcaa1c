import { muteCovering } from '../audit/mutes.ts';
import type { Json, JsonPath } from '../json/json.ts';
import { mapLeaves } from '../json/map-json.ts';
import { BUDGETS, type Budget, findOverruns, isOverBudget } from '../model/budgets.ts';
import type { ToolDefinition } from '../model/tool.ts';
import { shorten } from '../schema/describe.ts';
import { formatPath } from '../schema/values.ts';
import { MASKED, maskValue } from '../secrets/secrets.ts';
import { formatCount, plural } from '../text/format.ts';
import type { Mismatch } from './match.ts';
import { OPERATORS } from './operators.ts';
import type { StepFailure } from './report.ts';
import { type CallResponse, receivedTexts } from './result.ts';

const QUOTED_LENGTH = 300;
const MAX_MISMATCHES = 20;

/** A value as a report shows it. It is masked before it is cut, so that no half of a secret is left. */
export function quote(value: Json, known: readonly string[], path: JsonPath = []): string {
  // A whole value is masked even if it is too short to be looked for in other text.
  const secrets = new Set(known);
  const masked = mapLeaves(maskValue(value, known, path), (leaf) =>
    secrets.has(String(leaf)) ? MASKED : leaf,
  );
  return shorten(JSON.stringify(masked), QUOTED_LENGTH);
}

function describeMismatch({ path, rule, operand, actual }: Mismatch, known: readonly string[]): StepFailure {
  const wording = OPERATORS.get(rule ?? '')?.wording ?? '';
  const shown = actual === undefined ? 'missing' : quote(actual, known, path);
  const failure = {
    kind: 'mismatch',
    message: `${formatPath(['result', ...path])} does not match.`,
  } as const;
  if (rule === 'items') {
    const count = plural((actual as Json[]).length, 'item');
    return { ...failure, expected: plural(operand as number, 'item'), actual: `${count}: ${shown}` };
  }
  const detail = rule === '$any' ? '' : rule === '$type' ? operand : quote(operand, known, path);
  return { ...failure, expected: `${wording} ${detail}`.trim(), actual: shown };
}

export function mismatchFailures(mismatches: Mismatch[], known: readonly string[]): StepFailure[] {
  const listed = mismatches.slice(0, MAX_MISMATCHES).map((mismatch) => describeMismatch(mismatch, known));
  const more = mismatches.length - listed.length;
  return more > 0 ? [...listed, { kind: 'mismatch', message: `And ${formatCount(more)} more.` }] : listed;
}

function overBudget(budget: Budget, length: number, path: JsonPath = []): StepFailure {
  const { label, limit } = BUDGETS[budget];
  return {
    kind: 'budget',
    message: `${label} is over budget${path.length > 0 ? `, at ${formatPath(path)}` : ''}.`,
    expected: `at most ${plural(limit, 'character')}`,
    actual: formatCount(length),
  };
}

/** A budget whose audit rule is muted fails nothing. */
export function budgetFailures(
  tool: ToolDefinition | undefined,
  response: CallResponse,
  mutedRules: readonly string[],
): StepFailure[] {
  const results = receivedTexts(response)
    .filter(({ length }) => isOverBudget('result', length))
    .map(({ length }) => ({ budget: 'result' as const, length, path: [] }));
  return [...results, ...(tool ? findOverruns(tool) : [])]
    .filter(({ budget }) => !muteCovering(mutedRules, { rule: BUDGETS[budget].rule, tool: tool?.name }))
    .map(({ budget, length, path }) => overBudget(budget, length, path));
}
