// The `check` command opens this page in place of a panel. No web page can reach it.
import { browser } from '../extension/browser.ts';
import { createSession, type Session } from '../state/session/session.ts';
import { runCheck } from './run-check.ts';

let session: Session;

globalThis.webmcpCheck = {
  async openTab() {
    const { id } = await browser.tabs.create({ url: 'about:blank' });
    if (id === undefined) throw new Error('The browser opened no tab.');
    session = createSession(id);
  },
  run: async (request) => JSON.stringify(await runCheck(session, JSON.parse(request))),
};
