import { signal } from '@preact/signals';
import { NO_SETUP, readSetup, SETUP_KEY, type Setup, withoutUnsavedKeys } from '../../core/agent/setup.ts';
import { parseJson } from '../../core/json/json.ts';

// Content scripts can read `storage.local`, but neither `storage.session` nor this origin's
// `localStorage`. The first is in memory and holds every key; the second only those to be kept.
const inMemory = (await chrome.storage.session.get(SETUP_KEY))[SETUP_KEY];

/** The same in every panel. */
export const setup = signal(
  readSetup(inMemory ?? parseJson(localStorage.getItem(SETUP_KEY) ?? '')) ?? NO_SETUP,
);

chrome.storage.session.onChanged.addListener((changes) => {
  setup.value = readSetup(changes[SETUP_KEY]?.newValue) ?? setup.peek();
});

export async function saveSetup(next: Setup): Promise<void> {
  localStorage.setItem(SETUP_KEY, JSON.stringify(withoutUnsavedKeys(next)));
  await chrome.storage.session.set({ [SETUP_KEY]: next });
  setup.value = next;
}
