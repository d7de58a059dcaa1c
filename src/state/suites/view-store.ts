import { computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { storedMute } from '../../core/audit/mutes.ts';
import { secretNamesOf } from '../../core/suites/directives.ts';
import { addSuites, type Edit, editSuite, importFile, newSuite } from '../../core/suites/edits.ts';
import { describeOversize, parseSuiteFile } from '../../core/suites/file.ts';
import { protectAddresses } from '../../core/suites/protect.ts';
import type { StoredSuite } from '../../core/suites/suite.ts';
import { plural } from '../../core/text/format.ts';
import { perSession, type Session } from '../session/session.ts';
import { type SiteState, siteStateOf } from '../storage/site-store.ts';
import { editSite, heldSecretsOf, holdSecrets, undoEdit } from './library.ts';
import { suiteRunsOf } from './runs.ts';

/** The detail pane shows a step, by its id, or one of these. They have a space, which no step's id has. */
export const SETTINGS = 'the settings';
export const SNAPSHOT = 'the snapshot';

export interface Message {
  tone: 'danger' | 'neutral';
  text: string;
}

/** What the Suites view is showing. */
export interface SuitesViewStore {
  /** Whose suites are listed: the tab's site, unless another was chosen. */
  site: Signal<string>;
  state: ReadonlySignal<SiteState>;
  suite: ReadonlySignal<StoredSuite | undefined>;
  /** Falls back to the first row, where the chosen part has gone. */
  partId: ReadonlySignal<string>;
  isSuiteOpen: Signal<boolean>;
  isPartOpen: Signal<boolean>;
  /** How the last action went, where that needs saying. */
  message: Signal<Message | undefined>;
  select(suiteId: string): void;
  selectPart(partId: string): void;
  /** Selects a part, and brings it on show in a narrow panel. */
  openPart(partId: string): void;
  /** These report failure through `message`. */
  edit(label: string, edit: Edit): Promise<boolean>;
  create(): Promise<void>;
  remove(suite: StoredSuite): Promise<void>;
  undo(): Promise<boolean>;
  importFrom(file: File): Promise<boolean>;
}

async function readText(file: File): Promise<string> {
  const oversize = describeOversize(file.size);
  if (oversize) throw new Error(oversize);
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error('It is not UTF-8 text. Save it as UTF-8.');
  }
}

function createSuitesViewStore(session: Session): SuitesViewStore {
  const site = signal('');
  const state = computed(() => siteStateOf(site.value).value);
  const suiteId = signal('');
  const suite = computed(
    () => state.value.suites.find(({ id }) => id === suiteId.value) ?? state.value.suites[0],
  );
  const chosenPart = signal('');
  const partId = computed(() => {
    const ids = [...(suite.value?.steps.map(({ id }) => id) ?? []), SNAPSHOT, SETTINGS];
    return ids.includes(chosenPart.value) ? chosenPart.value : (ids[0] ?? SNAPSHOT);
  });
  const isSuiteOpen = signal(false);
  const isPartOpen = signal(false);
  const message = signal<Message | undefined>(undefined);

  let tabSite: string | undefined;
  const stopFollowingTab = effect(() => {
    const top = session.frames.top.value;
    if (!top || top.access === 'connecting' || top.origin === tabSite) return;
    tabSite = top.origin;
    // A suite that leads to another site stays on show.
    if (!suiteRunsOf(session).isRunning.peek()) site.value = top.origin;
  });
  session.lifetime.addEventListener('abort', stopFollowingTab);

  const shownId = computed(() => suite.value?.id);
  const stopFollowingSuite = shownId.subscribe((id) => {
    chosenPart.value = '';
    isPartOpen.value = false;
    // If the open suite has gone, a narrow panel returns to the list rather than show another.
    if (id !== suiteId.peek()) isSuiteOpen.value = false;
  });
  session.lifetime.addEventListener('abort', stopFollowingSuite);

  async function attempt(action: () => Promise<void>, prefix = ''): Promise<boolean> {
    message.value = undefined;
    try {
      await action();
      return true;
    } catch (error) {
      message.value = { tone: 'danger', text: prefix + (error as Error).message };
      return false;
    }
  }

  function select(id: string): void {
    suiteId.value = id;
  }

  function selectPart(id: string): void {
    chosenPart.value = id;
  }

  function openPart(id: string): void {
    selectPart(id);
    isSuiteOpen.value = true;
    isPartOpen.value = true;
  }

  const edit: SuitesViewStore['edit'] = (label, change) =>
    attempt(() => editSite(site.peek(), label, change));

  async function create(): Promise<void> {
    const created = newSuite({ name: 'New suite', steps: [] });
    if (!(await edit('adding the suite', addSuites([created])))) return;
    select(created.id);
    openPart(SETTINGS);
  }

  async function remove({ id, name }: StoredSuite): Promise<void> {
    const deletion = editSuite(id, () => []);
    if (!(await edit('deleting the suite', deletion))) return;
    message.value = {
      tone: 'neutral',
      text: `Deleted "${name}". Undo brings it back while this panel is open.`,
    };
  }

  async function importFrom(file: File): Promise<void> {
    const parsed = parseSuiteFile(await readText(file));
    if (!parsed.ok) throw new Error(parsed.message);
    const { suites, mutedRules, notes } = parsed;
    if (suites.length + mutedRules.length === 0) throw new Error('It holds no suites.');
    const top = session.frames.top.peek();
    const mutes = mutedRules.map((mute) => storedMute(mute, top?.origin === site.peek() ? top : undefined));
    const { suites: safeSuites, secrets } = protectAddresses(suites, {
      named: heldSecretsOf(site.peek()),
      takenNames: secretNamesOf([...state.peek().suites, ...suites]),
    });
    await editSite(site.peek(), 'the import', importFile({ suites: safeSuites, mutedRules: mutes }));
    holdSecrets(site.peek(), secrets);
    const names = Object.keys(secrets).join(', ');
    if (names) notes.push(`Secrets in its addresses became placeholders: ${names}.`);
    select(state.peek().suites.at(-suites.length)?.id ?? '');
    const muted = mutedRules.length > 0 ? ` and ${plural(mutedRules.length, 'muted audit rule')}` : '';
    message.value = {
      tone: 'neutral',
      text: [`Imported ${plural(suites.length, 'suite')}${muted}.`, ...notes].join(' '),
    };
  }

  return {
    site,
    state,
    suite,
    partId,
    isSuiteOpen,
    isPartOpen,
    message,
    select,
    selectPart,
    openPart,
    edit,
    create,
    remove,
    undo: () => attempt(() => undoEdit(site.peek()), 'Not undone. '),
    importFrom: (file) => attempt(() => importFrom(file), `${file.name} was not imported. `),
  };
}

export const suitesViewStore = perSession(createSuitesViewStore);
