import { type Json, type JsonObject, type JsonPath, toPointer } from '../json/json.ts';
import { type Leaf, mapLeaves } from '../json/map-json.ts';
import { valueAt } from '../schema/values.ts';
import type { Mask } from '../secrets/secrets.ts';
import { wordsOf } from '../text/words.ts';
import type { StepResult } from './result.ts';
import { labelOfToken } from './sentence-ids.ts';

export interface RecordedCall {
  stepId: string;
  tool: string;
  input: Json;
  result?: StepResult;
}

/** A value in a call's input that an earlier call returned. */
export interface Link {
  /** The step's id and a JSON pointer into its input. */
  key: string;
  stepId: string;
  path: JsonPath;
  value: Leaf;
  /** The `$from` directives that would give the value, the likeliest first. */
  sources: JsonObject[];
  /** The value may be a coincidence, or come from several places, so the person has to choose. */
  isAmbiguous: boolean;
}

interface Source {
  call: RecordedCall;
  path: JsonPath;
  value: Leaf;
  /** Set where the id is inside a sentence: the words before it. */
  after?: string;
}

const ID_WORDS = new Set([
  'id',
  'uuid',
  'guid',
  'sku',
  'key',
  'code',
  'ref',
  'reference',
  'number',
  'slug',
  'handle',
]);
const MAX_SOURCES = 10;
const MAX_ID_LENGTH = 200;
/** Longer texts are documents, in which any number turns up. */
const MAX_SENTENCE_LENGTH = 2000;

const singularWords = (name = ''): string[] =>
  wordsOf(name)
    .split(' ')
    .filter(Boolean)
    .map((word) => word.replace(/ies$/, 'y').replace(/s$/, ''));
const keysOf = (path: JsonPath): string[] => path.filter((step) => typeof step === 'string');
const isUnderIdKey = (path: JsonPath): boolean =>
  ID_WORDS.has(singularWords(keysOf(path).at(-1)).at(-1) ?? '');

/** Plain words and small numbers turn up in results by chance. */
const isDistinctive = (value: Leaf): boolean =>
  /^(?=\S*\d)\S{4,}$/.test(String(value)) && !/^-?\d{1,5}(\.\d+)?$/.test(String(value));

const looksLikeId = (value: Leaf, path: JsonPath): boolean =>
  value !== '' &&
  String(value).length <= MAX_ID_LENGTH &&
  (isUnderIdKey(path) || (typeof value === 'string' && isDistinctive(value)));

/** What an id is of: `cart` for `cartId`, for `cart.id`, and for the `id` of `create_cart`. */
function subjectsOf(tool: string, path: JsonPath, label?: string): string[] {
  const named = (name?: string): string[] => singularWords(name).filter((word) => !ID_WORDS.has(word));
  const keys = keysOf(path);
  const own = label === undefined ? named(keys.at(-1)) : [];
  return own.length > 0 ? own : [...named(label ?? keys.at(-2)), ...named(tool).slice(-1)];
}

function leavesOf(value: Json | undefined): { value: Leaf; path: JsonPath }[] {
  const leaves: { value: Leaf; path: JsonPath }[] = [];
  mapLeaves(value ?? null, (leaf, path) => leaves.push({ value: leaf, path }));
  return leaves;
}

/** The ids in a call's result by their text, and the sentences that may hold more. */
function indexResult(call: RecordedCall, mask: Mask): (id: string) => Source[] {
  const { value, exactValue = value, text = '', envelope } = call.result ?? {};
  const sent = leavesOf(call.input);
  const leaves = leavesOf(exactValue);
  const byText = new Map<string, typeof leaves>();
  for (const leaf of leaves) {
    const same = byText.get(String(leaf.value)) ?? [];
    same.push(leaf);
    byText.set(String(leaf.value), same);
  }
  const isSentenceBesideData = envelope && typeof value !== 'string' && /^\p{L}/u.test(text);
  const sentences = [...leaves, ...(isSentenceBesideData ? [{ value: text, path: [] }] : [])].filter(
    (leaf) =>
      typeof leaf.value === 'string' && leaf.value.length <= MAX_SENTENCE_LENGTH && /\s/.test(leaf.value),
  );

  return (id) => {
    // A result that repeats what was sent is not where the value comes from.
    const sentAs = sent.filter((leaf) => String(leaf.value) === id).map(({ path }) => keysOf(path).at(-1));
    if (sentAs.length > 0 && isDistinctive(id)) return [];
    const whole = (byText.get(id) ?? [])
      .filter(
        ({ value: leaf, path }) =>
          looksLikeId(leaf, path) || keysOf(path).length === 0 || typeof path.at(-1) === 'number',
      )
      .filter(({ path }) => !sentAs.includes(keysOf(path).at(-1)))
      .map(({ value: leaf, path }) => ({ call, path, value: (valueAt(value, path) ?? leaf) as Leaf }));
    if (whole.length > 0 || !/\d/.test(id)) return whole;
    return sentences.flatMap(({ value: sentence, path }) => {
      const after = labelOfToken(String(sentence), id);
      // Cut from its sentence, a secret or a part of one would no longer be recognized.
      return after === undefined || !mask(String(sentence)).includes(after)
        ? []
        : { call, path, value: id, after };
    });
  };
}

function directiveFor({ call, path, value, after }: Source, wanted: Leaf): JsonObject {
  return {
    $from: call.stepId + toPointer(path),
    ...(after !== undefined && { $after: after }),
    ...(typeof value !== typeof wanted && { $type: typeof wanted }),
  };
}

/** The values in the inputs of `calls` that came from the result of a call before, there or in `earlier`. */
export function findLinks(
  calls: readonly RecordedCall[],
  earlier: readonly RecordedCall[] = [],
  mask: Mask = (text) => text,
): Link[] {
  const indexes = earlier.map((call) => indexResult(call, mask));
  return calls.flatMap((call) => {
    const links = leavesOf(call.input).flatMap(({ value, path }): Link | [] => {
      const found = looksLikeId(value, path) ? indexes.flatMap((find) => find(String(value))) : [];
      if (found.length === 0) return [];
      const subjects = subjectsOf(call.tool, path);
      const fitting = found.filter((source) =>
        subjectsOf(source.call.tool, source.path, source.after).some((word) => subjects.includes(word)),
      );
      const ranked = isDistinctive(value) ? found : [...new Set([...fitting, ...found])];
      return {
        key: call.stepId + toPointer(path),
        stepId: call.stepId,
        path,
        value,
        sources: ranked.slice(0, MAX_SOURCES).map((source) => directiveFor(source, value)),
        isAmbiguous: !isDistinctive(value) && fitting.length !== 1,
      };
    });
    indexes.push(indexResult(call, mask));
    return links;
  });
}

/** By a link's key: the index of its source, or -1 to keep the recorded value. */
export type LinkChoices = Readonly<Record<string, number>>;

/** Undefined while an ambiguous link has no answer. */
export function choiceFor({ key, isAmbiguous }: Link, choices: LinkChoices): number | undefined {
  return Object.hasOwn(choices, key) ? choices[key] : isAmbiguous ? undefined : 0;
}
