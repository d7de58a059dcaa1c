import { type Signal, signal } from '@preact/signals';
import type { Json } from '../../core/json/json.ts';
import { mapLeaves } from '../../core/json/map-json.ts';
import { secretNamesOf } from '../../core/suites/directives.ts';
import { editStep, editSuite } from '../../core/suites/edits.ts';
import { EditConflict, isSame } from '../../core/suites/merge.ts';
import { createProtector, declaredInStep, findSecrets } from '../../core/suites/protect.ts';
import { FIELD_CODECS, type FieldName, fieldOf, withField } from '../../core/suites/step-fields.ts';
import type { SiteData } from '../../core/suites/suite.ts';
import { editSite, heldSecretsOf, holdSecrets } from './library.ts';

export interface FieldKey {
  site: string;
  suiteId: string;
  /** Missing for a property of the suite itself. */
  stepId?: string;
  name: FieldName;
}

/** Text that has been typed and is not stored yet. It outlives the view and the tab. */
export interface FieldDraft {
  field: FieldKey;
  text: string;
  /** The stored value when the typing began. */
  base: Json | undefined;
  error?: string;
  isConflict?: boolean;
}

const drafts = signal<ReadonlyMap<string, FieldDraft>>(new Map());
let saving: Promise<void> = Promise.resolve();

/** Off, a secret that is typed into a step is stored as a placeholder. */
export const includesTypedSecrets: Signal<boolean> = signal(false);

const keyOf = ({ suiteId, stepId, name }: FieldKey): string => `${suiteId} ${stepId} ${name}`;

export function draftAt(field: FieldKey): FieldDraft | undefined {
  return drafts.value.get(keyOf(field));
}

export function draftsOf(suiteId: string): FieldDraft[] {
  return [...drafts.value.values()].filter(({ field }) => field.suiteId === suiteId);
}

function put(draft: FieldDraft): void {
  drafts.value = new Map(drafts.peek()).set(keyOf(draft.field), draft);
}

export function discardDraft(field: FieldKey): void {
  drafts.value = new Map([...drafts.peek()].filter(([key]) => key !== keyOf(field)));
}

export function typeDraft(field: FieldKey, text: string, stored: Json | undefined): void {
  const earlier = draftAt(field);
  put({ field, text, base: earlier ? earlier.base : stored });
}

function protectTyped(
  value: Json | undefined,
  { field, base }: FieldDraft,
  data: SiteData,
): Json | undefined {
  const holdsData = field.name === 'input' || field.name === 'result';
  const holdsText = ['url', 'goto', 'shows', 'hides'].includes(field.name);
  if (value === undefined || !(holdsData || holdsText) || includesTypedSecrets.peek()) return value;
  const named = heldSecretsOf(field.site);
  const suite = data.suites.find(({ id }) => id === field.suiteId);
  const tool = suite?.steps.find(({ id }) => id === field.stepId)?.tool ?? '';
  const declaredIn = (input: Json = null): string[] =>
    field.name === 'input' ? declaredInStep({ tool, input }, suite?.snapshot ?? []) : [];
  const exact = declaredIn(value);
  const protector = createProtector({
    echoes: [...(holdsData ? findSecrets(value) : []), ...exact, ...Object.values(named)],
    exact,
    kept: [...findSecrets(base), ...declaredIn(base)],
    named,
    takenNames: secretNamesOf(data.suites),
  });
  const result = holdsData
    ? protector.protect(value)
    : mapLeaves(value, (text) => protector.protectText(String(text)));
  holdSecrets(field.site, protector.values());
  return result;
}

async function store(field: FieldKey, overwrites: boolean): Promise<void> {
  const draft = draftAt(field);
  if (!draft) return;
  const { site, suiteId, stepId, name } = field;
  try {
    let value = FIELD_CODECS[name].read(draft.text);
    await editSite(site, 'the edit', (data) => {
      value = protectTyped(value, draft, data);
      if (name === 'name' && data.suites.some((suite) => suite.id !== suiteId && suite.name === value)) {
        throw new Error('Another suite has this name.');
      }
      const change = <Owner extends object>(owner: Owner): Owner => {
        if (!overwrites && !isSame(fieldOf(owner, name), draft.base)) throw new EditConflict();
        return withField(owner, name, value);
      };
      return (stepId ? editStep(suiteId, stepId, change) : editSuite(suiteId, change))(data);
    });
    const latest = draftAt(field);
    if (latest && latest.text !== draft.text) put({ ...latest, base: value });
    else discardDraft(field);
  } catch (error) {
    const latest = draftAt(field);
    if (latest)
      put({ ...latest, error: (error as Error).message, isConflict: error instanceof EditConflict });
  }
}

/** Stores a draft, or keeps it along with the reason why not. */
export function saveDraft(field: FieldKey, { overwrites = false } = {}): Promise<void> {
  saving = saving.then(() => store(field, overwrites));
  return saving;
}
