import { hasInexactNumber } from '../json/inexact-numbers.ts';
import { type Json, type JsonPath, parseWithinDepth, toPointer } from '../json/json.ts';
import { type Leaf, mapLeaves } from '../json/map-json.ts';
import { type Activity, destinationOf, isErrorStatus } from '../model/activity.ts';
import { type Call, verdictOf } from '../model/call.ts';
import { secretsOfCall } from '../secrets/secrets.ts';
import { secretNamesOf } from './directives.ts';
import { expectationFor, type Strictness } from './expectation.ts';
import { claimStepId } from './names.ts';
import { escapeData } from './operators.ts';
import { createProtector, findSecrets } from './protect.ts';
import { resultOf } from './result.ts';
import type { Step } from './suite.ts';
import { relativeOrigin } from './target.ts';

export interface RecordOptions {
  site: string;
  activity?: readonly Activity[];
  strictness: Strictness;
  /** Take an id from the earlier result in which it first appeared. */
  linksResults: boolean;
  includeSecrets: boolean;
  /** The secrets of the tab's other calls, which these may echo. */
  known?: readonly string[];
  /** The steps of all the site's suites, since one environment fills all their placeholders. */
  siteSteps?: readonly Step[];
  /** Secrets that already have a placeholder, by its name. */
  named?: Readonly<Record<string, string>>;
}

export interface Recording {
  steps: Step[];
  /** What the placeholders stand for. Never stored. */
  secrets: Record<string, string>;
}

/** Why a call cannot be a step. */
export function whyUnsavable({ input }: Call): string | undefined {
  if (parseWithinDepth(input ?? '') === undefined) return 'its input was not seen';
  return hasInexactNumber(input ?? '') ? 'its input has a number that cannot be kept exactly' : undefined;
}

/** Plain words and small numbers turn up in results by chance. */
function looksLikeId(leaf: Leaf, path: JsonPath): boolean {
  const isUnderIdKey = /(^|[_-])id$|[a-z]I[dD]$/.test(String(path.at(-1)));
  return (
    isUnderIdKey || (typeof leaf === 'string' && leaf.length >= 4 && /^\S*\d\S*$/.test(leaf.slice(0, 200)))
  );
}

/** What a call returned, or the JSON-LD of where its form went. A thrown message is not what a caller gets. */
export function recordedResult(call: Call, activity: readonly Activity[] = []): Json | undefined {
  const { outcome } = call;
  const jsonLd = destinationOf(call, activity)?.jsonLd;
  return outcome.status === 'returned' || jsonLd ? resultOf({ outcome, jsonLd }).value : undefined;
}

/** Turns calls into the steps that would follow `earlier` in a suite. */
export function recordSteps(
  calls: readonly Call[],
  earlier: readonly Step[],
  options: RecordOptions,
): Recording {
  const { site, strictness, linksResults, includeSecrets, named = {}, known = [], siteSteps = [] } = options;
  const ids = new Set(earlier.map(({ id }) => id));
  const inputs = calls.map(({ input }) => escapeData(JSON.parse(input ?? '{}')));
  const own = [...inputs.flatMap(findSecrets), ...calls.flatMap(secretsOfCall)];
  const echoes = [...new Set([...own, ...known, ...Object.values(named)])];
  const protector = createProtector({ echoes, named, takenNames: secretNamesOf([...earlier, ...siteSteps]) });
  /** Where each value first appeared; undefined if that was in an input. */
  const sources = new Map<Leaf, string | undefined>();

  const link = (leaf: Leaf, path: JsonPath): Json => {
    const source = sources.get(leaf);
    sources.set(leaf, source);
    return source !== undefined && looksLikeId(leaf, path) ? { $from: source } : leaf;
  };

  const steps = calls.map((call, index): Step => {
    const id = claimStepId(call.toolName, ids);
    const data = inputs[index] ?? null;
    const destination = destinationOf(call, options.activity ?? []);
    const input = linksResults ? mapLeaves(data, link) : data;
    const result = recordedResult(call, options.activity);
    mapLeaves(linksResults ? (result ?? null) : null, (leaf, path) => {
      if (!sources.has(leaf) && looksLikeId(leaf, path)) sources.set(leaf, id + toPointer(path));
      return leaf;
    });
    return {
      id,
      tool: call.toolName,
      origin: relativeOrigin(call.frame.origin, site),
      frame: call.frame.framePath || undefined,
      input: includeSecrets ? input : protector.protect(input),
      expect: verdictOf(call) === 'failed' || isErrorStatus(destination?.httpStatus) ? 'failure' : 'success',
      result:
        result === undefined
          ? undefined
          : expectationFor(result, strictness, includeSecrets ? undefined : echoes),
    };
  });
  return { steps, secrets: protector.values() };
}
