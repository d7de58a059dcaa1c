import { type EffectSources, gatherEffects } from '../effects/effects.ts';
import { type ExportedEffects, exportEffects } from '../effects/export-effects.ts';
import { type Json, parseWithinDepth } from '../json/json.ts';
import { type Activity, coincidingWith } from '../model/activity.ts';
import { type Call, type Caller, type Outcome, type Verdict, verdictOf } from '../model/call.ts';
import { nativeArgument, polyfillArgument } from '../model/call-argument.ts';
import { withoutQueries } from '../model/stack.ts';
import type { Thrown } from '../model/thrown.ts';
import type { TimelineEntry } from '../model/timeline.ts';
import { needsConfirmation } from '../model/tool.ts';
import { createMasker, type MaskOptions } from '../secrets/masker.ts';
import { type Mask, recordedSecretsOf } from '../secrets/secrets.ts';
import { exportJson } from './export-json.ts';
import { maskThrown } from './mask-thrown.ts';

interface Surroundings {
  activity: readonly Activity[];
  effectSources?: EffectSources;
}

interface ExportedTimeline extends Surroundings {
  entries: readonly TimelineEntry[];
  dropped: number;
  /** Set if a filter chose the entries. Its text is left out, since people search for secrets too. */
  filter?: { status: string; byText: boolean; leftOut: number };
}

interface EntryHeading {
  type: TimelineEntry['type'];
  time: string;
  origin: string;
  frame: string;
}

export interface ExportedCall extends EntryHeading {
  tool: string;
  caller: Caller;
  input?: Json;
  verdict: Verdict;
  outcome: Outcome;
  thrown?: Thrown;
  untrusted: boolean;
  durationMs?: number;
  coinciding: { type: Activity['type']; method?: string; address: string }[];
  effects?: ExportedEffects;
}

interface TimelineExportOptions extends MaskOptions {
  includeSecrets?: boolean;
}

/** For an entry's texts. A call's own passwords are masked however short they are. */
function maskerFor(entry: TimelineEntry, { includeSecrets, ...masking }: TimelineExportOptions): Mask {
  if (includeSecrets) return (text) => text;
  return createMasker({ ...masking, exact: entry.type === 'call' ? recordedSecretsOf(entry) : [] }).text;
}

const inputOf = ({ input }: Call, mask: Mask): Json | undefined =>
  input ? parseWithinDepth(mask(input)) : undefined;

const headingOf = ({ type, time, frame }: TimelineEntry, mask: Mask): EntryHeading => ({
  type,
  time: new Date(time).toISOString(),
  origin: frame.origin,
  frame: mask(frame.label),
});

export function exportCall(
  call: Call,
  { activity, effectSources }: Surroundings,
  options: TimelineExportOptions,
): ExportedCall {
  const { outcome, thrown } = call;
  const mask = maskerFor(call, options);
  const effects = effectSources && gatherEffects(call, effectSources);
  return {
    ...headingOf(call, mask),
    tool: call.toolName,
    caller: call.caller,
    input: inputOf(call, mask),
    verdict: verdictOf(call),
    outcome: {
      ...outcome,
      ...(outcome.status === 'returned' && { text: mask(outcome.text) }),
      ...(outcome.status === 'failed' && outcome.error && { error: mask(outcome.error) }),
      ...('reason' in outcome && { reason: mask(outcome.reason) }),
    },
    thrown: thrown && maskThrown(thrown, mask),
    untrusted: call.untrusted,
    durationMs: call.duration && Math.round(call.duration * 10) / 10,
    coinciding: coincidingWith(call, activity).map((event) => ({
      type: event.type,
      method: event.type === 'request' ? event.method : undefined,
      address: mask(event.address),
    })),
    effects: effects && exportEffects(effects, mask),
  };
}

function exportEntry(entry: TimelineEntry, around: Surroundings, options: TimelineExportOptions): object {
  if (entry.type === 'call') return exportCall(entry, around, options);
  const mask = maskerFor(entry, options);
  const details =
    entry.type === 'rejection'
      ? { tool: entry.toolName, error: mask(entry.error), stack: mask(withoutQueries(entry.stack)) }
      : { added: entry.added, changed: entry.changed.map(({ name }) => name), removed: entry.removed };
  return { ...headingOf(entry, mask), ...details };
}

export function exportTimeline(
  { entries, dropped, filter, ...around }: ExportedTimeline,
  options: TimelineExportOptions,
): string {
  return exportJson({
    format: 'webmcp-inspector/timeline',
    version: 1,
    secretsMasked: !options.includeSecrets && !options.kept?.length,
    dropped,
    filter,
    entries: entries.map((entry) => exportEntry(entry, around, options)),
  });
}

/** Code that repeats a call from the console of its frame. All page text in it is a string literal. */
export function consoleSnippet(call: Call, options: TimelineExportOptions): string {
  const literal = (text: string): string => exportJson(text);
  const input = literal(maskerFor(call, options)(call.input ?? '{}'));
  const argument =
    call.tool?.reporter === 'polyfill'
      ? `(${polyfillArgument})(input, JSON.parse, document.modelContext, tools)`
      : `(${nativeArgument})(input, JSON.parse)`;
  const isSafe = call.tool !== undefined && !needsConfirmation(call.tool);
  const question = isSafe
    ? ''
    : '  if (!confirm("Run " + tool.name + " on " + origin + " with " + input + "?")) return;\n';
  return `await (async () => {
  const input = ${input};
  const tools = await document.modelContext.getTools();
  const tool = tools.find((t) => t.name === ${literal(call.toolName)} && (t.source ?? t.window ?? window) === window);
  if (!tool) throw new Error("No such tool here. Is the console on the tool's frame?");
${question}  // Browsers and polyfills differ in whether they take JSON text or an object.
  const argument = ${argument};
  return document.modelContext.executeTool(tool, argument);
})();
`;
}
