import { hasInexactNumber } from '../json/inexact-numbers.ts';
import { parseWithinDepth, toPointer } from '../json/json.ts';
import { mapLeaves } from '../json/map-json.ts';
import { type Activity, destinationOf, isErrorStatus } from '../model/activity.ts';
import { type Call, type Verdict, verdictOf } from '../model/call.ts';
import { isSameJson } from '../schema/values.ts';
import { type MaskChoices, type MaskedValue, NO_MASK_CHOICES } from '../secrets/review.ts';
import { maskText, maskValue, recordedSecretsOf, secretsOfCall } from '../secrets/secrets.ts';
import { secretNamesOf } from './directives.ts';
import { expectationFor, type Strictness } from './expectation.ts';
import { choiceFor, findLinks, type Link, type LinkChoices, type RecordedCall } from './links.ts';
import { claimStepId } from './names.ts';
import { escapeData } from './operators.ts';
import { pageCheckOf, type TextCheck } from './page-check.ts';
import { createProtector, findSecrets } from './protect.ts';
import { addressOfCall, type Move, movesBetween, type TabHistory } from './record-travel.ts';
import { type CallResponse, resultOf, type StepResult } from './result.ts';
import type { CallStep, Step, Suite } from './suite.ts';
import { relativeOrigin } from './target.ts';

export interface RecordOptions {
  site: string;
  activity?: readonly Activity[];
  strictness: Strictness;
  /** What the steps must expect, where the calls did otherwise. Their results are then not kept. */
  expect?: CallStep['expect'];
  /** Take ids from the earlier results in which they appeared. */
  linksResults: boolean;
  linkChoices?: LinkChoices;
  /** The calls from which earlier steps were saved, by step id. */
  earlierCalls?: ReadonlyMap<string, Call>;
  includeSecrets: boolean;
  /** The secrets of the tab's other calls, which these may echo. */
  known?: readonly string[];
  maskChoices?: MaskChoices;
  /** What the person asked for, if the calls come from a chat. */
  prompt?: string;
  /** All the site's suites, since one environment fills all their placeholders. */
  siteSuites?: readonly Suite[];
  /** Without it, no address is recorded. */
  history?: TabHistory;
  /** Where the suite starts, if it has a start already. */
  url?: string;
  /** What the page must show or hide after a call, by the call's id. */
  pageChecks?: ReadonlyMap<string, readonly TextCheck[]>;
  /** Secrets that already have a placeholder, by its name. */
  named?: Readonly<Record<string, string>>;
}

export interface Recording {
  steps: Step[];
  /** The id of each call's step. */
  stepIds: string[];
  /** Where the suite starts. */
  url?: string;
  /** The ids that earlier calls returned, whether or not the steps take them from there. */
  links: Link[];
  /** What the placeholders stand for. Never stored. */
  secrets: Record<string, string>;
  /** What was taken out of the steps and the prompt, to be shown before saving. */
  masked: MaskedValue[];
  prompt?: string;
}

const UNFINISHED: Partial<Record<Verdict, string>> = {
  pending: 'it has not ended',
  cancelled: 'it was cancelled',
  refused: 'it did not run',
  unknown: 'its outcome is unknown',
};

/** Why a call cannot be a step. */
export function whyUnsavable(call: Call): string | undefined {
  const { input = '' } = call;
  if (parseWithinDepth(input) === undefined) return 'its input was not seen';
  if (hasInexactNumber(input)) return 'its input has a number that cannot be kept exactly';
  return UNFINISHED[verdictOf(call)];
}

export function recordedResponse(call: Call, activity: readonly Activity[] = []): CallResponse {
  return { outcome: call.outcome, jsonLd: destinationOf(call, activity)?.jsonLd };
}

/** What a call returned, or the JSON-LD of where its form went. A thrown message is not what a caller gets. */
export function recordedResult(call: Call, activity: readonly Activity[] = []): StepResult | undefined {
  const response = recordedResponse(call, activity);
  return call.outcome.status === 'returned' || response.jsonLd ? resultOf(response) : undefined;
}

function formatOf({ envelope, value }: StepResult): CallStep['resultFormat'] {
  if (envelope) return 'envelope';
  return typeof value === 'string' ? 'text' : 'json';
}

/** The call that the last of a suite's steps made most lately: when it was saved, or in a run since. */
function lastCallOf(
  earlier: readonly Step[],
  next: Call,
  { earlierCalls, history }: RecordOptions,
): Call | undefined {
  const last = earlier.findLast(({ skip }) => !skip);
  const saved = earlierCalls?.get(last?.id ?? '');
  const replayed = history?.calls.findLast(
    ({ caller, toolName, time }) =>
      caller === 'suite' && toolName === last?.tool && time < next.time && time > (saved?.time ?? 0),
  );
  return replayed ?? saved;
}

/** The goto steps that lead to a call, from the call before it or from the end of the `earlier` steps. */
function movesTo(
  call: Call,
  before: Call | undefined,
  earlier: readonly Step[],
  options: RecordOptions,
): Move[] {
  const { history, site, url } = options;
  if (!history) return [];
  const previous = before ?? lastCallOf(earlier, call, options);
  if (previous) return movesBetween(previous, call, history, site);
  const lastKnown = earlier.findLast(({ goto, skip }) => goto && !skip)?.goto ?? url;
  const goto = addressOfCall(call, history, site);
  return goto && lastKnown && goto !== lastKnown ? [{ goto }] : [];
}

/** Turns calls into the steps that would follow `earlier` in a suite. */
export function recordSteps(
  calls: readonly Call[],
  earlier: readonly Step[],
  options: RecordOptions,
): Recording {
  const { site, strictness, linksResults, includeSecrets, named = {}, known = [], siteSuites = [] } = options;
  const ids = new Set(earlier.map(({ id }) => id));
  const inputs = calls.map(({ input }) => escapeData(JSON.parse(input ?? '{}')));
  const own = [...inputs.flatMap(findSecrets), ...calls.flatMap(secretsOfCall)];
  const { kept, added } = options.maskChoices ?? NO_MASK_CHOICES;
  const echoes = [...new Set([...own, ...known, ...added, ...Object.values(named)])];
  const protector = createProtector({
    echoes,
    kept,
    exact: calls.flatMap(recordedSecretsOf),
    named,
    takenNames: secretNamesOf([{ steps: [...earlier] }, ...siteSuites]),
  });
  const describe = (stepId: string, call: Call): RecordedCall => ({
    stepId,
    tool: call.toolName,
    input: escapeData(JSON.parse(call.input ?? '{}')),
    result: options.expect ? undefined : recordedResult(call, options.activity),
  });
  const recorded = calls.map((call) => describe(claimStepId(call.toolName, ids), call));
  const links = findLinks(
    recorded,
    earlier.flatMap(({ id, skip }) => {
      const call = options.earlierCalls?.get(id);
      return call && !skip ? describe(id, call) : [];
    }),
    includeSecrets ? undefined : (sentence) => maskText(sentence, echoes),
  ).flatMap((link) => {
    // A source names the keys and words before its id, and one of those may be a secret.
    const safe = link.sources.filter(
      (source) => includeSecrets || isSameJson(maskValue(source, echoes), source),
    );
    return safe.length > 0 ? { ...link, sources: safe } : [];
  });
  const sources = new Map(
    (linksResults ? links : []).map((link) => [
      link.key,
      link.sources[choiceFor(link, options.linkChoices ?? {}) ?? -1],
    ]),
  );

  const protectText = includeSecrets ? (text: string): string => text : protector.protectText;
  const [first] = calls;
  const start =
    first && earlier.length === 0 && options.history && addressOfCall(first, options.history, site);
  const url = options.url ?? (start ? protectText(start) : undefined);

  const toStep = (call: Call, index: number): CallStep => {
    const { stepId: id, input: data, result } = recorded[index] as RecordedCall;
    const destination = destinationOf(call, options.activity ?? []);
    const input = mapLeaves(data, (leaf, path) => sources.get(id + toPointer(path)) ?? leaf);
    return {
      id,
      tool: call.toolName,
      origin: relativeOrigin(call.frame.origin, site),
      frame: call.frame.framePath || undefined,
      input: includeSecrets ? input : protector.protect(input),
      expect:
        options.expect ??
        (verdictOf(call) === 'failed' || isErrorStatus(destination?.httpStatus) ? 'failure' : 'success'),
      result:
        result === undefined
          ? undefined
          : expectationFor(result.value, strictness, includeSecrets ? undefined : protector),
      resultFormat: result && formatOf(result),
      page: pageCheckOf(
        (options.pageChecks?.get(call.id) ?? []).map(({ kind, text }) => ({ kind, text: protectText(text) })),
      ),
    };
  };
  const steps = calls.flatMap((call, index): Step[] => [
    ...movesTo(call, calls[index - 1], earlier, options).map((move) => ({
      ...move,
      id: claimStepId('goto', ids),
      goto: protectText(move.goto),
    })),
    toStep(call, index),
  ]);
  const stepIds = recorded.map(({ stepId }) => stepId);
  const prompt = includeSecrets ? options.prompt : options.prompt && protector.mask.text(options.prompt);
  return { steps, stepIds, url, links, prompt, secrets: protector.values(), masked: protector.masked() };
}
