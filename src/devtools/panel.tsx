import { signal } from '@preact/signals';
import { render } from 'preact';
import { browserTab } from '../extension/tab.ts';
import type { Tab } from '../protocol/tab.ts';
import { createPanelSession } from '../state/session/panel-session.ts';
import { App } from '../ui/app.tsx';
import type { Host } from '../ui/context.ts';

const { inspectedWindow, panels } = chrome.devtools;

function applyTheme(name: string): void {
  document.documentElement.dataset.theme = name === 'dark' ? 'dark' : 'light';
}
applyTheme(panels.themeName);
panels.setThemeChangeHandler(applyTheme);

const tab = browserTab(inspectedWindow.tabId);
const fetchText: Tab['fetchText'] = async (...request) =>
  (await import('./resources.ts')).readText(tab, ...request);

const host: Host = {
  openSource: async (place) => (await import('./open-source.ts')).openSource(place),
  pauseIn: async (tool, run) => (await import('./pause.ts')).pauseIn(tool, run),
  revealForm({ name, frame }) {
    const where = { useContentScriptContext: true, ...(frame.frameId !== 0 && { frameURL: frame.url }) };
    inspectedWindow.eval(`inspect(webmcpBridge.formOf(${JSON.stringify(name)}))`, where, () => {});
  },
};

render(<App session={signal(createPanelSession({ ...tab, fetchText }))} host={host} />, document.body);
