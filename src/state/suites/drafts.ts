import { type Signal, signal } from '@preact/signals';
import type { Json } from '../../core/json/json.ts';
import { secretNamesOf } from '../../core/suites/directives.ts';
import { editStep, editSuite } from '../../core/suites/edits.ts';
import { EditConflict, isSame } from '../../core/suites/merge.ts';
import { createProtector, findSecrets } from '../../core/suites/protect.ts';
import { type FieldName, TEXT_FORMS } from '../../core/suites/step-fields.ts';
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
  place: FieldKey;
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

export function draftAt(place: FieldKey): FieldDraft | undefined {
  return drafts.value.get(keyOf(place));
}

export function draftsOf(suiteId: string): FieldDraft[] {
  return [...drafts.value.values()].filter(({ place }) => place.suiteId === suiteId);
}

function put(draft: FieldDraft): void {
  drafts.value = new Map(drafts.peek()).set(keyOf(draft.place), draft);
}

export function discardDraft(place: FieldKey): void {
  drafts.value = new Map([...drafts.peek()].filter(([key]) => key !== keyOf(place)));
}

export function typeDraft(place: FieldKey, text: string, stored: Json | undefined): void {
  const earlier = draftAt(place);
  put({ place, text, base: earlier ? earlier.base : stored });
}

function protectTyped(
  value: Json | undefined,
  { place, base }: FieldDraft,
  data: SiteData,
): Json | undefined {
  const holdsData = place.name === 'input' || place.name === 'result';
  if (value === undefined || !holdsData || includesTypedSecrets.peek()) return value;
  const named = heldSecretsOf(place.site);
  const protector = createProtector({
    echoes: [...findSecrets(value), ...Object.values(named)],
    kept: findSecrets(base),
    named,
    takenNames: secretNamesOf(data.suites.flatMap(({ steps }) => steps)),
  });
  const result = protector.protect(value);
  holdSecrets(place.site, protector.values());
  return result;
}

async function store(place: FieldKey, overwrites: boolean): Promise<void> {
  const draft = draftAt(place);
  if (!draft) return;
  const { site, suiteId, stepId, name } = place;
  try {
    let value = TEXT_FORMS[name].read(draft.text);
    await editSite(site, 'the edit', (data) => {
      value = protectTyped(value, draft, data);
      if (name === 'name' && data.suites.some((suite) => suite.id !== suiteId && suite.name === value)) {
        throw new Error('Another suite has this name.');
      }
      const change = <Owner extends object>(owner: Owner): Owner => {
        if (!overwrites && !isSame(Reflect.get(owner, name), draft.base)) throw new EditConflict();
        return { ...owner, [name]: value };
      };
      return (stepId ? editStep(suiteId, stepId, change) : editSuite(suiteId, change))(data);
    });
    const latest = draftAt(place);
    if (latest && latest.text !== draft.text) put({ ...latest, base: value });
    else discardDraft(place);
  } catch (error) {
    const latest = draftAt(place);
    if (latest)
      put({ ...latest, error: (error as Error).message, isConflict: error instanceof EditConflict });
  }
}

/** Stores a draft, or keeps it along with the reason why not. */
export function saveDraft(place: FieldKey, { overwrites = false } = {}): Promise<void> {
  saving = saving.then(() => store(place, overwrites));
  return saving;
}
