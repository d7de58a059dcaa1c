import { injectContentScripts } from '../extension/inject.ts';
import { TOOLS_ANNOUNCEMENT } from '../protocol/port.ts';
import { updateBadge } from './badge.ts';
import { browser } from './browser.ts';

async function setUp(): Promise<void> {
  await browser.sidePanel.setPanelBehavior({ openPanelOnActionClick: true });
  const tabs = await browser.tabs.query({ discarded: false });
  // Some tabs are closed to extensions; a panel explains that when it is opened on one.
  await Promise.allSettled(tabs.map(({ id }) => id && injectContentScripts({ tabId: id, allFrames: true })));
}

browser.runtime.onInstalled.addListener(() => void setUp());

browser.runtime.onMessage.addListener((message, { tab }) => {
  if (message === TOOLS_ANNOUNCEMENT && tab?.id !== undefined) void updateBadge(tab.id);
});
