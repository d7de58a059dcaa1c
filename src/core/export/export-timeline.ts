import { type EffectSources, gatherEffects } from '../effects/effects.ts';
import { exportEffects } from '../effects/export-effects.ts';
import { type Json, parseWithinDepth } from '../json/json.ts';
import { type Activity, coincidingWith } from '../model/activity.ts';
import { type Call, verdictOf } from '../model/call.ts';
import { nativeArgument, polyfillArgument } from '../model/call-argument.ts';
import { withoutQueries } from '../model/stack.ts';
import { maskThrown } from '../model/thrown.ts';
import type { TimelineEntry } from '../model/timeline.ts';
import { needsConfirmation } from '../model/tool.ts';
import { createMasker, type MaskOptions } from '../secrets/masker.ts';
import { type Mask, recordedSecretsOf } from '../secrets/secrets.ts';
import { exportJson } from './export-json.ts';

interface ExportedTimeline {
  entries: readonly TimelineEntry[];
  activity: readonly Activity[];
  dropped: number;
  effectSources?: EffectSources;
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

function describeCall(call: Call, activity: readonly Activity[], mask: Mask): object {
  const { outcome, thrown } = call;
  return {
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
  };
}

function describeEntry(entry: TimelineEntry, activity: readonly Activity[], mask: Mask): object {
  if (entry.type === 'call') return describeCall(entry, activity, mask);
  if (entry.type === 'rejection') {
    return { tool: entry.toolName, error: mask(entry.error), stack: mask(withoutQueries(entry.stack)) };
  }
  return { added: entry.added, changed: entry.changed.map(({ name }) => name), removed: entry.removed };
}

export function exportTimeline(
  { entries, activity, dropped, effectSources }: ExportedTimeline,
  options: TimelineExportOptions,
): string {
  return exportJson({
    format: 'webmcp-inspector/timeline',
    version: 1,
    secretsMasked: !options.includeSecrets && !options.kept?.length,
    dropped,
    entries: entries.map((entry) => {
      const mask = maskerFor(entry, options);
      const effects =
        entry.type === 'call' && effectSources ? gatherEffects(entry, effectSources) : undefined;
      return {
        type: entry.type,
        time: new Date(entry.time).toISOString(),
        origin: entry.frame.origin,
        frame: mask(entry.frame.label),
        ...describeEntry(entry, activity, mask),
        effects: effects && exportEffects(effects, mask),
      };
    }),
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
