import { isJsonObject, type Json, type JsonPath } from '../json/json.ts';
import { type Leaf, mapChildren, mapLeaves } from '../json/map-json.ts';
import { isSecret, maskDefinition, maskText, maskValue, repeatsSecret } from '../secrets/secrets.ts';
import { wordsOf } from '../text/words.ts';
import { secretNamesOf } from './directives.ts';
import { claimName } from './names.ts';
import { isDirective } from './operators.ts';
import type { Step, Suite } from './suite.ts';

/** As `mapLeaves`, over what is data in a step: a directive counts only for the value or text that it holds. */
function mapData(value: Json, replace: (leaf: Leaf, path: JsonPath) => Json, path: JsonPath = []): Json {
  if (typeof value !== 'object') return mapLeaves(value, replace, path);
  if (!isJsonObject(value) || !isDirective(value)) {
    return mapChildren(value, (child, step) => mapData(child, replace, [...path, step]));
  }
  const held = value.$value ?? value.$contains ?? null;
  const replaced = mapData(held, replace, path);
  return JSON.stringify(replaced) === JSON.stringify(held) ? value : replaced;
}

/** The values in a step's input or expected result that look like passwords or tokens. */
export function findSecrets(value: Json | undefined): string[] {
  const found: string[] = [];
  mapData(value ?? null, (leaf, path) => {
    if (isSecret(leaf, path)) found.push(String(leaf));
    return leaf;
  });
  return found;
}

function nameFor(path: JsonPath): string {
  const key = String(path.findLast((step) => typeof step === 'string') ?? '');
  return (
    wordsOf(key)
      .toUpperCase()
      .match(/[A-Z][A-Z\d]*/g)
      ?.join('_') ?? 'SECRET'
  );
}

export interface Protector {
  protect(value: Json): Json;
  /** What was taken out, by placeholder name. */
  values(): Record<string, string>;
}

interface ProtectorOptions {
  /** Also replaced where another value repeats them. */
  echoes?: readonly string[];
  /** Secrets that the user chose to include. */
  kept?: readonly string[];
  takenNames?: readonly string[];
  /** Values that already have a name, by that name. */
  named?: Readonly<Record<string, string>>;
}

/** Replaces secrets with named placeholders. One value always gets one name. */
export function createProtector({
  echoes = [],
  kept = [],
  takenNames = [],
  named = {},
}: ProtectorOptions): Protector {
  const names = new Map<string, string>();
  const earlierNames = new Map(Object.entries(named).map(([name, text]) => [text, name]));
  const taken = new Set([...takenNames, ...Object.keys(named)]);
  const replace = (leaf: Leaf, path: JsonPath): Json => {
    const text = String(leaf);
    if (kept.includes(text) || !(isSecret(leaf, path) || repeatsSecret(leaf, echoes))) return leaf;
    const name = names.get(text) ?? earlierNames.get(text) ?? claimName(nameFor(path), taken);
    names.set(text, name);
    return { $secret: name, ...(typeof leaf === 'number' && { $type: 'number' }) };
  };
  return {
    protect: (value) => mapData(value, replace),
    values: () => Object.fromEntries([...names].map(([text, name]) => [name, text])),
  };
}

/** Suites with no secret left in them. Placeholders are named across all, since one environment fills them. */
export function withoutSecrets<Kind extends Suite>(suites: readonly Kind[]): Kind[] {
  const steps = suites.flatMap((suite) => suite.steps);
  const echoes = [...new Set(steps.flatMap(({ input, result = null }) => findSecrets([input, result])))];
  const { protect } = createProtector({ echoes, takenNames: secretNamesOf(steps) });
  const protectStep = (step: Step): Step => ({
    ...step,
    input: protect(step.input),
    result: step.result && protect(step.result),
    mockOutput: step.mockOutput && maskValue(step.mockOutput, echoes),
  });
  return suites.map((suite) => ({
    ...suite,
    prompt: suite.prompt && maskText(suite.prompt, echoes),
    history: suite.history?.map((message) => maskValue(message, echoes)),
    steps: suite.steps.map(protectStep),
    snapshot: suite.snapshot?.map(maskDefinition),
  }));
}
