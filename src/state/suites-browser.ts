import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { plural } from '../core/format.ts';
import { type Edit, importFile } from '../core/suites/edits.ts';
import { describeOversize, parseSuiteFile } from '../core/suites/file.ts';
import type { StoredSuite } from '../core/suites/suite.ts';
import { perSession, type Session } from './session.ts';
import { type SiteState, siteStateOf } from './site-store.ts';
import { editSite, undoEdit } from './suite-library.ts';
import { suiteRunsOf } from './suite-runs.ts';

/** What stands beside the steps: one of them, by id, or one of these. No id has a space. */
export const SETTINGS = 'the settings';
export const SNAPSHOT = 'the snapshot';

export interface Message {
  tone: 'danger' | 'neutral';
  text: string;
}

/** What the Suites view is showing. */
export interface SuitesBrowser {
  /** Whose suites are listed: the tab's site, unless another was chosen. */
  site: Signal<string>;
  state: ReadonlySignal<SiteState>;
  suite: ReadonlySignal<StoredSuite | undefined>;
  partId: Signal<string | undefined>;
  isSuiteOpen: Signal<boolean>;
  isPartOpen: Signal<boolean>;
  /** How the last action went, where that needs saying. */
  message: Signal<Message | undefined>;
  select(suiteId: string): void;
  openPart(partId: string): void;
  /** These report failure through `message`. */
  edit(label: string, edit: Edit): Promise<boolean>;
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

function createSuitesBrowser(session: Session): SuitesBrowser {
  const site = signal('');
  const state = computed(() => siteStateOf(site.value).value);
  const suiteId = signal<string | undefined>(undefined);
  const suite = computed(
    () => state.value.suites.find(({ id }) => id === suiteId.value) ?? state.value.suites[0],
  );
  const partId = signal<string | undefined>(undefined);
  const isPartOpen = signal(false);
  const message = signal<Message | undefined>(undefined);

  let tabSite: string | undefined;
  const stop = effect(() => {
    const top = session.frames.top.value;
    if (!top || top.access === 'connecting' || top.origin === tabSite) return;
    tabSite = top.origin;
    // A suite that leads to another site stays on show.
    if (!suiteRunsOf(session).isRunning.peek()) site.value = top.origin;
  });
  session.lifetime.addEventListener('abort', stop);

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

  function select(id: string | undefined): void {
    if (id === suite.peek()?.id) return;
    batch(() => {
      suiteId.value = id;
      partId.value = undefined;
      isPartOpen.value = false;
    });
  }

  async function importFrom(file: File): Promise<void> {
    const parsed = parseSuiteFile(await readText(file));
    if (!parsed.ok) throw new Error(parsed.message);
    const { suites, mutedRules, notes } = parsed;
    if (suites.length + mutedRules.length === 0) throw new Error('It holds no suites.');
    await editSite(site.peek(), 'the import', importFile(parsed));
    select(state.peek().suites.at(-suites.length)?.id);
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
    isSuiteOpen: signal(false),
    isPartOpen,
    message,
    select,
    openPart(id) {
      partId.value = id;
      isPartOpen.value = true;
    },
    edit: (label, edit) => attempt(() => editSite(site.peek(), label, edit)),
    undo: () => attempt(() => undoEdit(site.peek()), 'Not undone. '),
    importFrom: (file) => attempt(() => importFrom(file), `${file.name} was not imported. `),
  };
}

export const suitesBrowserOf = perSession(createSuitesBrowser);
