// A command opens this page in place of a panel. No web page can reach it.
import { browserTab } from '../extension/tab.ts';
import type { HeadlessApi } from '../protocol/headless.ts';
import { validator } from '../state/audit/audit.ts';
import { createHeadlessApi } from './api.ts';

const apis = new Map<number, HeadlessApi>();
let windowId = 0;

// Starts the validator's worker while the first page loads.
void validator.review({});

function watch(tab: chrome.tabs.Tab | undefined): number {
  if (tab?.id === undefined) throw new Error('The browser opened no tab.');
  windowId = tab.windowId;
  apis.set(tab.id, createHeadlessApi(browserTab(tab.id)));
  return tab.id;
}

globalThis.webmcpHeadless = {
  openTab: async () => watch(await chrome.tabs.create({ url: 'about:blank' })),
  adoptTab: async () => watch((await chrome.tabs.query({ index: 0 }))[0]),
  showSidePanel: () => chrome.sidePanel.open({ windowId }),
  request: async (tabId, method, argument) =>
    JSON.stringify(await apis.get(tabId)?.[method](JSON.parse(argument))),
};
