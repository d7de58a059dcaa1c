import { signal } from '@preact/signals';
import { applyEdit, type Edit } from '../../core/suites/edits.ts';
import { isSame, mergeSiteData, trimUnchanged } from '../../core/suites/merge.ts';
import type { SiteData } from '../../core/suites/suite.ts';
import { updateSite } from '../storage/site-store.ts';

const UNDO_DEPTH = 50;

interface UndoEntry {
  site: string;
  label: string;
  before: SiteData;
  after: SiteData;
}

/** This panel's edits, oldest first. */
const history = signal<readonly UndoEntry[]>([]);
const secrets = signal<Readonly<Record<string, Record<string, string>>>>({});

/** Stores an edit that can be undone. If it rejects, its error's message is for the user. */
export async function editSite(site: string, label: string, edit: Edit): Promise<void> {
  const made: UndoEntry[] = [];
  await updateSite(site, (before) => {
    const after = applyEdit(before, edit);
    if (!isSame(before, after)) made.push({ site, label, ...trimUnchanged(before, after) });
    return after;
  });
  history.value = [...history.peek(), ...made].slice(-UNDO_DEPTH);
}

export function undoLabelOf(site: string): string | undefined {
  return history.value.findLast((edit) => edit.site === site)?.label;
}

/** Takes back this panel's last edit, and leaves what other panels have done since. */
export async function undoEdit(site: string): Promise<void> {
  const last = history.peek().findLast((edit) => edit.site === site);
  if (!last) return;
  history.value = history.peek().filter((edit) => edit !== last);
  try {
    await updateSite(site, (current) => mergeSiteData(last.after, last.before, current));
  } catch (error) {
    // A conflict is permanent, but a write that storage refused can be tried again.
    if ((error as Error).cause) history.value = [...history.peek(), last];
    throw error;
  }
}

/** What placeholders stand for on a site. These stay in this panel's memory, and only fill in the prompt. */
export function heldSecretsOf(site: string): Record<string, string> {
  return secrets.value[site] ?? {};
}

export function holdSecrets(site: string, values: Record<string, string>): void {
  secrets.value = { ...secrets.peek(), [site]: { ...secrets.peek()[site], ...values } };
}
