import { type ReadonlySignal, signal } from '@preact/signals';
import { browserTab } from '../extension/tab.ts';
import { createPanelSession, type PanelSession } from '../state/session/panel-session.ts';

/** The session of this window's active tab. A tab's session lasts until it closes, so switching loses nothing. */
export async function followActiveTab(): Promise<ReadonlySignal<PanelSession>> {
  const sessions = new Map<number, PanelSession>();
  const sessionOf = (tabId: number): PanelSession => {
    const session = sessions.get(tabId) ?? createPanelSession(browserTab(tabId));
    sessions.set(tabId, session);
    return session;
  };
  const drop = (tabId: number): void => {
    sessions.get(tabId)?.close();
    sessions.delete(tabId);
  };

  const [first] = await chrome.tabs.query({ active: true, currentWindow: true });
  if (first?.id === undefined) throw new Error('The side panel is not in a window with tabs.');
  const { windowId } = first;
  const active = signal(sessionOf(first.id));

  const follow = async (): Promise<void> => {
    const [tab] = await chrome.tabs.query({ active: true, windowId });
    if (tab?.id !== undefined) active.value = sessionOf(tab.id);
  };
  chrome.tabs.onActivated.addListener((event) => {
    if (event.windowId === windowId) active.value = sessionOf(event.tabId);
  });
  chrome.tabs.onRemoved.addListener(drop);
  chrome.tabs.onReplaced.addListener((_added, removed) => {
    drop(removed);
    void follow();
  });
  // The tab may have changed before the listeners were added.
  void follow();
  return active;
}
