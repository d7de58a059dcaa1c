import { isJsonObject, type Json, type JsonPath } from '../json/json.ts';
import { type Leaf, mapChildren } from '../json/map-json.ts';
import type { PageTool } from '../model/tool.ts';
import { createMasker, type Masker, type MaskOptions } from '../secrets/masker.ts';
import { mapNamedLeaves, namedPath } from '../secrets/names.ts';
import { createMaskLog, type MaskedValue } from '../secrets/review.ts';
import { declaredInInput, maskDefinition, secretsIn } from '../secrets/secrets.ts';
import { wordsOf } from '../text/words.ts';
import { mapDirectives, secretNamesOf } from './directives.ts';
import { claimName } from './names.ts';
import { isDirective } from './operators.ts';
import { checksOf, pageCheckOf } from './page-check.ts';
import { type CallStep, isCallStep, type Step, type Suite } from './suite.ts';
import { toPlaceholders } from './text-secrets.ts';

/** As `mapNamedLeaves`, over what is data in a step: a directive counts only for the value or text that it holds. */
function mapData(value: Json, replace: (leaf: Leaf, path: JsonPath) => Json, path: JsonPath = []): Json {
  if (typeof value !== 'object') return mapNamedLeaves(value, replace, path);
  if (!isJsonObject(value) || !isDirective(value)) {
    return mapChildren(value, (child, step) => mapData(child, replace, namedPath(value, path, step)));
  }
  if (value.$each !== undefined) return { ...value, $each: mapData(value.$each, replace, [...path, 0]) };
  const held = value.$value ?? value.$contains ?? null;
  const replaced = mapData(held, replace, path);
  return JSON.stringify(replaced) === JSON.stringify(held) ? value : replaced;
}

/** A step's input or expected result with each directive replaced by what it holds. */
function dataOf(value: Json): Json {
  if (!isJsonObject(value) || !isDirective(value)) return mapChildren(value, dataOf);
  return value.$each === undefined ? (value.$value ?? value.$contains ?? null) : [dataOf(value.$each)];
}

/** The passwords and tokens in a step's input or expected result. */
export function findSecrets(value: Json | undefined): string[] {
  return secretsIn(dataOf(value ?? null));
}

type DeclaringTool = Pick<PageTool, 'name' | 'inputSchema' | 'passwordFields'>;

/** What a step's input holds where one of the `tools` by its name declares a secret. */
export function declaredInStep(
  { tool, input }: Pick<CallStep, 'tool' | 'input'>,
  tools: readonly DeclaringTool[],
): string[] {
  return tools
    .filter(({ name }) => name === tool)
    .flatMap((declaring) => declaredInInput(JSON.stringify(dataOf(input)), declaring));
}

function nameFor(path: JsonPath): string {
  const key = String(path.findLast((step) => typeof step === 'string') ?? '');
  const words = wordsOf(key)
    .toUpperCase()
    .match(/[A-Z][A-Z\d]*/g);
  return words?.join('_') ?? 'SECRET';
}

export const EFFECTS = {
  placeholder: 'becomes a placeholder',
  typeOnly: 'only its type is checked in the result',
  keyDropped: 'its key is not checked in the result',
} as const;

export interface Protector {
  /** Replaces secrets with placeholders. */
  protect(value: Json): Json;
  /** The same within an address or a page check. */
  protectText(text: string): string;
  /** Makes an expected result ask only for the type of each value that holds a secret. */
  loosen(expected: Json): Json;
  /** Keys that are not expected are ignored, so a key that is itself a secret can simply go. */
  withoutSecretKeys(value: Json): Json;
  /** For what a run does not use: prompts, history and mock output. */
  mask: Masker;
  /** What was taken out, by placeholder name. */
  values(): Record<string, string>;
  /** Every secret met so far, and what became of it. */
  masked(): MaskedValue[];
}

export interface ProtectorOptions extends Pick<MaskOptions, 'kept' | 'exact'> {
  /** Also replaced where another value repeats them. */
  echoes?: readonly string[];
  takenNames?: readonly string[];
  /** Values that already have a name, by that name. */
  named?: Readonly<Record<string, string>>;
}

/** Takes secrets out of steps. One value always gets one placeholder name. */
export function createProtector({
  echoes: known,
  takenNames = [],
  named = {},
  ...options
}: ProtectorOptions): Protector {
  const names = new Map<string, string>();
  const earlierNames = new Map(Object.entries(named).map(([name, text]) => [text, name]));
  const taken = new Set([...takenNames, ...Object.keys(named)]);
  const log = createMaskLog();
  const maskerFor = (effect?: string): Masker =>
    createMasker({ ...options, known, onMask: (secret) => log.note(secret, effect) });
  const forPlaceholders = maskerFor(EFFECTS.placeholder);
  const forTypes = maskerFor(EFFECTS.typeOnly);
  const forKeys = maskerFor(EFFECTS.keyDropped);

  const nameOf = (text: string, path: JsonPath): string => {
    const name = names.get(text) ?? earlierNames.get(text) ?? claimName(nameFor(path), taken);
    names.set(text, name);
    return name;
  };
  const toPlaceholder = (leaf: Leaf, path: JsonPath): Json => {
    if (forPlaceholders.value(leaf, path) === leaf) return leaf;
    return { $secret: nameOf(String(leaf), path), ...(typeof leaf === 'number' && { $type: 'number' }) };
  };
  const withoutSecretKeys = (value: Json): Json =>
    mapChildren(value, (child, key) =>
      typeof key === 'string' && forKeys.isSecretKey(key) ? undefined : withoutSecretKeys(child),
    );
  return {
    protect: (value) => mapData(value, toPlaceholder),
    protectText: (text) =>
      toPlaceholders(text, forPlaceholders.text, (secret, before) =>
        nameOf(secret, /[\w-]+(?==$)/.exec(before.slice(-60)) ?? []),
      ),
    loosen: (expected) =>
      mapData(expected, (leaf, path) =>
        forTypes.value(leaf, path) === leaf ? leaf : { $type: typeof leaf },
      ),
    withoutSecretKeys,
    mask: maskerFor(),
    values: () => Object.fromEntries([...names].map(([text, name]) => [name, text])),
    masked: log.values,
  };
}

/** Suites whose addresses hold placeholders in place of secrets, and what those stand for. */
export function protectAddresses(
  suites: readonly Suite[],
  options: Pick<ProtectorOptions, 'named' | 'takenNames'>,
): { suites: Suite[]; secrets: Record<string, string> } {
  const { protectText, values } = createProtector(options);
  const protectedSuites = suites.map((suite) => ({
    ...suite,
    url: suite.url && protectText(suite.url),
    steps: suite.steps.map((step) => (isCallStep(step) ? step : { ...step, goto: protectText(step.goto) })),
  }));
  return { suites: protectedSuites, secrets: values() };
}

interface SuitesMasking extends Pick<MaskOptions, 'known' | 'exact' | 'kept'> {
  /** The page's tools, which say what is secret for suites without a snapshot. */
  tools?: readonly DeclaringTool[];
}

/** Suites with no secret left in them. Placeholders are named across all, since one environment fills them. */
export function protectSuites<Kind extends Suite>(
  suites: readonly Kind[],
  { known = [], exact: recorded = [], kept, tools = [] }: SuitesMasking = {},
): { suites: Kind[]; masked: MaskedValue[] } {
  const steps = suites.flatMap((suite) => suite.steps).filter(isCallStep);
  const exact = suites.flatMap((suite) => {
    const declaring = [...tools, ...(suite.snapshot ?? [])];
    return suite.steps.filter(isCallStep).flatMap((step) => declaredInStep(step, declaring));
  });
  const own = steps.flatMap(({ input, result = null, mockOutput = null }) =>
    findSecrets([input, result, mockOutput]),
  );
  const { protect, protectText, withoutSecretKeys, mask, masked } = createProtector({
    echoes: [...new Set([...own, ...exact, ...known])],
    exact: [...exact, ...recorded],
    kept,
    takenNames: secretNamesOf(suites),
  });
  const maskLabels = (value: Json): Json =>
    mapDirectives(value, (directive) =>
      typeof directive.$after === 'string'
        ? { ...directive, $after: mask.text(directive.$after) }
        : directive,
    );
  const protectStep = (step: Step): Step => {
    const page = pageCheckOf(
      checksOf(step.page).map(({ kind, text }) => ({ kind, text: protectText(text) })),
    );
    if (!isCallStep(step)) return { ...step, page, goto: protectText(step.goto) };
    return {
      ...step,
      page,
      input: maskLabels(protect(step.input)),
      result: step.result && maskLabels(protect(withoutSecretKeys(step.result))),
      mockOutput: step.mockOutput && mask.value(step.mockOutput),
    };
  };
  const protectedSuites = suites.map((suite) => ({
    ...suite,
    url: suite.url && protectText(suite.url),
    prompt: suite.prompt && mask.text(suite.prompt),
    history: suite.history?.map((message) => mask.value(message)),
    steps: suite.steps.map(protectStep),
    snapshot: suite.snapshot?.map(maskDefinition),
  }));
  return { suites: protectedSuites, masked: masked() };
}
