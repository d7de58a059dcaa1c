// A command opens this page in place of a panel. No web page can reach it.
import { browser } from '../extension/browser.ts';
import { browserTab } from '../extension/tab.ts';
import type { HeadlessApi } from '../protocol/headless.ts';
import { createHeadlessApi } from './api.ts';

let api: HeadlessApi;

globalThis.webmcpHeadless = {
  async openTab() {
    const { id } = await browser.tabs.create({ url: 'about:blank' });
    if (id === undefined) throw new Error('The browser opened no tab.');
    api = createHeadlessApi(browserTab(id));
  },
  request: async (method, argument) => JSON.stringify(await api[method](JSON.parse(argument))),
};
