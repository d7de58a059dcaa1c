import { signal } from '@preact/signals';
import { NO_SETUP, readSetup, type Setup, withoutUnsavedKeys } from '../../core/agent/setup.ts';
import { parseJson } from '../../core/json/json.ts';
// biome-ignore lint/style/noRestrictedImports: the set-up belongs to the profile, not to a tab
import { browser } from '../../extension/browser.ts';

// Content scripts can read `storage.local`, but neither `storage.session` nor this origin's
// `localStorage`. The first is in memory and holds every key; the second only those to be kept.
const NAME = 'agent-setup';

const inMemory = (await browser.storage.session.get(NAME))[NAME];

/** The same in every panel. */
export const setup = signal(readSetup(inMemory ?? parseJson(localStorage.getItem(NAME) ?? '')) ?? NO_SETUP);

browser.storage.session.onChanged.addListener((changes) => {
  setup.value = readSetup(changes[NAME]?.newValue) ?? setup.peek();
});

export async function saveSetup(next: Setup): Promise<void> {
  localStorage.setItem(NAME, JSON.stringify(withoutUnsavedKeys(next)));
  await browser.storage.session.set({ [NAME]: next });
  setup.value = next;
}
