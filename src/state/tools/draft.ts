import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { type Contents, type Mode, readContents, switchMode } from '../../core/form/contents.ts';
import { type FieldValue, toEntry } from '../../core/form/entry.ts';
import { withoutBlanks, withoutRequired } from '../../core/form/held-keys.ts';
import { reseed, seedEntry } from '../../core/form/seed.ts';
import type { Json } from '../../core/json/json.ts';
import type { InputIssue } from '../../core/schema/issue.ts';
import { inputModel, type Model } from '../../core/schema/model.ts';
import type { SchemaError } from '../../core/schema/schema-errors.ts';
import { makeSample, validateValue } from '../worker/validator.ts';
import { createChecks } from './draft-checks.ts';
import { createDraftView, type DraftView } from './draft-view.ts';

/** Not ok: broken JSON, or a number that cannot be sent exactly. Nothing can be sent then. */
export type Payload = { ok: true; value: Json } | { ok: false; reason: string };

/** One tool's input. All of it lives here and none in components, so unmounting loses nothing. */
export interface Draft {
  /** Exactly what would be sent. */
  payload: ReadonlySignal<Payload>;
  /** From the latest validation; while the payload is not ok, the reasons for that. */
  issues: ReadonlySignal<readonly InputIssue[]>;
  /** Validates the payload as it is now, and shows every issue beside its field. */
  validate(): Promise<readonly InputIssue[]>;
  setSchema(schema: Json | undefined): void;
  /** For a form tool: the keys whose fields hold a value on the page. */
  setHeldKeys(keys: string[]): void;
  load(value: Json): void;

  model: ReadonlySignal<Model>;
  contents: ReadonlySignal<Contents>;
  schemaErrors: ReadonlySignal<readonly SchemaError[]>;
  view: DraftView;
  /** Why the last action was not carried out. */
  refusal: ReadonlySignal<string | undefined>;
  /** Whether something was replaced or removed, with no edit since. */
  canUndo: ReadonlySignal<boolean>;
  setEntry(entry: FieldValue): void;
  setText(text: string): void;
  setMode(mode: Mode): void;
  fillSample(): Promise<void>;
  /** Set while a sample is on its way. It never rejects. */
  readonly pendingSample: Promise<void> | undefined;
  reset(): void;
  /** Runs an edit that throws away what was typed, and offers to undo it. */
  undoable(edit: () => void): void;
  undo(): void;
}

const MAX_UNDO_STEPS = 100;

const isSameEntry = (a: FieldValue, b: FieldValue): boolean => JSON.stringify(a) === JSON.stringify(b);

export function createDraft(initialSchema: Json | undefined): Draft {
  let schema = initialSchema;
  const model = signal(inputModel(schema));
  let seed = seedEntry(model.peek());
  const contents = signal<Contents>({ mode: 'form', entry: seed });
  /** What Undo leads back to, the latest last. */
  const replaced = signal<readonly Contents[]>([]);
  let lastReplacement: FieldValue | undefined;
  const refusal = signal<string | undefined>(undefined);

  const reading = computed(() => readContents(contents.value));
  const heldKeys = signal<readonly string[]>([]);
  const checkedSchema = computed(() => withoutRequired(model.value.root, heldKeys.value));
  const payload = computed((): Payload => {
    const read = reading.value.payload;
    // JSON that was typed by hand is sent as it stands.
    const value =
      read.ok && contents.value.text === undefined ? withoutBlanks(read.value, heldKeys.value) : undefined;
    return !read.ok || value === undefined || value === read.value ? read : { ok: true, value };
  });
  const problems = computed(() => reading.value.problems);
  const checks = createChecks(
    computed(() =>
      payload.value.ok ? { schema: checkedSchema.value, value: payload.value.value } : undefined,
    ),
  );
  const found = computed(() => checks.latest.value.issues);
  const issues = computed(() => (payload.value.ok ? found.value : problems.value));
  const view = createDraftView(problems, found);

  const update = (next: Contents, undoSteps: readonly Contents[] = []): void => {
    batch(() => {
      contents.value = next;
      replaced.value = undoSteps;
      refusal.value = undefined;
    });
    void checks.refresh();
  };
  const replace = (entry: FieldValue): void => {
    const previous = contents.peek();
    const steps = replaced.peek();
    // With no edit since the last replacement, Undo still leads to what was typed before that.
    const isUntyped = previous.entry === seed || (steps.length > 0 && previous.entry === lastReplacement);
    const isNothingLost = previous.text === undefined && (isUntyped || isSameEntry(previous.entry, entry));
    lastReplacement = entry;
    view.showAllIssues(entry !== seed);
    update({ mode: previous.mode, entry }, isNothingLost ? steps : [...steps, previous]);
  };
  let pendingSample: Promise<void> | undefined;
  async function loadSample(): Promise<void> {
    try {
      replace(toEntry(await makeSample(model.peek().root)));
    } catch (error) {
      refusal.value = `No sample could be made: ${(error as Error).message}`;
    }
  }
  // Starts the worker now, so that the first Run does not wait for it.
  void checks.refresh();

  return {
    payload,
    issues,
    model,
    contents,
    view,
    refusal,
    schemaErrors: computed(() => checks.latest.value.schemaErrors),
    canUndo: computed(() => replaced.value.length > 0),
    async validate() {
      const [asked, root] = [payload.peek(), checkedSchema.peek()];
      await checks.refresh();
      if (issues.peek().length > 0) view.pointOutIssues();
      if (asked === payload.peek()) return issues.peek();
      // The input was edited during validation, and the caller is about to send the earlier value.
      return asked.ok
        ? (await validateValue(root, asked.value)).issues
        : [{ path: [], message: asked.reason }];
    },
    setSchema(next) {
      const isSame = next === schema || JSON.stringify(next) === JSON.stringify(schema);
      schema = next;
      if (isSame) return;
      batch(() => {
        const [oldSeed, held] = [seed, contents.peek()];
        model.value = inputModel(next);
        seed = seedEntry(model.peek());
        update(
          held.text === undefined ? { ...held, entry: reseed(held.entry, oldSeed, seed) } : held,
          replaced.peek(),
        );
      });
    },
    setHeldKeys(keys) {
      if (keys.join('\n') === heldKeys.peek().join('\n')) return;
      heldKeys.value = keys;
      void checks.refresh();
    },
    load: (value) => replace(toEntry(value)),
    setEntry: (entry) => update({ mode: 'form', entry }),
    setText(text) {
      view.showAllIssues(true);
      update({ ...contents.peek(), mode: 'json', text });
    },
    setMode(mode) {
      const next = switchMode(contents.peek(), mode);
      if (next) update(next, replaced.peek());
      else refusal.value = 'The form cannot show text that is not JSON. Fix it, or reset it.';
    },
    fillSample() {
      pendingSample ??= loadSample().finally(() => {
        pendingSample = undefined;
      });
      return pendingSample;
    },
    get pendingSample() {
      return pendingSample;
    },
    reset: () => replace(seed),
    undoable(edit) {
      const steps = [...replaced.peek(), contents.peek()].slice(-MAX_UNDO_STEPS);
      edit();
      replaced.value = steps;
    },
    undo: () => update(replaced.peek().at(-1) ?? contents.peek(), replaced.peek().slice(0, -1)),
  };
}
