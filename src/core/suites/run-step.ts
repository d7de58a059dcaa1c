import type { Json } from '../json/json.ts';
import { isErrorStatus } from '../model/activity.ts';
import { reportedFailure } from '../model/call.ts';
import { failureIn } from '../model/read-result.ts';
import { declaredSecrets } from '../secrets/declared.ts';
import { maskText, secretsIn, secretsOfInput } from '../secrets/secrets.ts';
import { mapDirectives } from './directives.ts';
import type { Driver, Target } from './driver.ts';
import { budgetFailures, mismatchFailures, quote } from './failures.ts';
import { fillExpected, fillInput, fillText, MissingValue } from './fill.ts';
import { checksOf } from './page-check.ts';
import { type Run, reachTool, StepError, type StepFindings } from './reach-tool.ts';
import type { StepFailure } from './report.ts';
import { type CallResponse, resultOf, type StepResult, subjectFor } from './result.ts';
import { goTo, pageFailures } from './run-on-page.ts';
import { type CallStep, isCallStep, type Step } from './suite.ts';

function assertAnswered({ outcome, jsonLd }: CallResponse): void {
  if (outcome.status === 'refused') throw new StepError('not-run', outcome.reason);
  if (outcome.status === 'unknown') throw new StepError('unknown', `Outcome unknown. ${outcome.reason}`);
  if (outcome.status === 'cancelled' || jsonLd === null) {
    const cause = jsonLd === null ? "The form's destination could not be read" : 'The call was cancelled';
    throw new StepError('unknown', `Outcome unknown. ${cause}. The tool may have run.`);
  }
}

/** A step whose expected result is itself a failure, as `{"success": false}`, is judged by that result alone. */
function spellsOutFailure({ result = null }: CallStep): boolean {
  const literal = mapDirectives(result, ({ $contains, $pattern }) =>
    typeof $pattern === 'string' ? $pattern.replace(/^\^/, '') : ($contains ?? null),
  );
  return failureIn(literal) !== undefined;
}

function outcomeFailures(
  step: CallStep,
  { outcome, httpStatus }: CallResponse,
  result: StepResult,
  known: string[],
): StepFailure[] {
  const isRejected = isErrorStatus(httpStatus);
  const hasFailed = isRejected || outcome.status === 'failed' || reportedFailure(outcome) !== undefined;
  const actual = hasFailed ? 'failure' : 'success';
  if (actual === step.expect || (outcome.status === 'returned' && hasFailed && spellsOutFailure(step)))
    return [];
  const failure = isRejected ? `The server answered the form with status ${httpStatus}.` : 'The call failed.';
  const message = hasFailed ? failure : 'The call succeeded, and should have failed.';
  return [
    { kind: 'outcome', message, expected: step.expect, actual: `${actual}: ${quote(result.value, known)}` },
  ];
}

async function resultFailures(
  expected: Json,
  result: StepResult,
  driver: Driver,
  known: string[],
): Promise<StepFailure[]> {
  return driver.match(expected, subjectFor(expected, result)).then(
    (mismatches) => mismatchFailures(mismatches, known),
    (error: Error) => [{ kind: 'mismatch', message: `The result could not be matched: ${error.message}` }],
  );
}

async function runCall<Tool extends Target>(
  step: CallStep,
  run: Run<Tool>,
  findings: StepFindings,
): Promise<StepFailure[]> {
  const input = fillInput(step.input, run);
  const expected = step.result === undefined ? undefined : fillExpected(step.result, run);
  const { tool, response } = await reachTool(step, input, run, findings);
  for (const secret of secretsOfInput(JSON.stringify(input), tool.definition)) run.known.add(secret);
  assertAnswered(response);

  const result = resultOf(response);
  run.results.set(step.id, result);
  const declared = declaredSecrets(tool.definition.outputSchema, result.value);
  for (const secret of [...secretsIn(result.text), ...declared]) run.known.add(secret);
  const known = [...run.known, ...(run.driver.knownSecrets?.() ?? [])];
  const failures = outcomeFailures(step, response, result, known);
  if (failures.length === 0 && expected !== undefined) {
    failures.push(...(await resultFailures(expected, result, run.driver, known)));
  }
  return [...failures, ...budgetFailures(tool.definition, response, run.mutedRules)];
}

export async function runStep<Tool extends Target>(step: Step, run: Run<Tool>): Promise<StepFindings> {
  const findings: StepFindings = { failures: [] };
  try {
    const checks = checksOf(step.page).map((check) => ({
      ...check,
      text: fillText(check.text, run.secrets),
    }));
    const failures: StepFailure[] = [];
    if (isCallStep(step)) failures.push(...(await runCall(step, run, findings)));
    else await goTo(step, run);
    if (failures.every(({ kind }) => kind === 'budget'))
      failures.unshift(...(await pageFailures(checks, run, step.waitMs)));
    return { ...findings, failures };
  } catch (error) {
    if (!(error instanceof StepError || error instanceof MissingValue)) throw error;
    const kind = error instanceof StepError ? error.kind : 'not-run';
    return { ...findings, failures: [{ kind, message: maskText(error.message, [...run.known]) }] };
  }
}
