import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';

const FILES = {
  'manifest.json': JSON.stringify({
    manifest_version: 3,
    name: 'Floor',
    version: '1',
    action: {},
    permissions: ['sidePanel'],
    host_permissions: ['<all_urls>'],
    background: { service_worker: 'worker.js' },
    side_panel: { default_path: 'panel.html' },
    content_scripts: [{ matches: ['<all_urls>'], js: ['content.js'], run_at: 'document_end' }],
  }),
  'worker.js': 'chrome.sidePanel.setPanelBehavior({ openPanelOnActionClick: true });',
  'content.js': `chrome.runtime.onConnect.addListener((port) => {
    let known = new Set(), reading = false, stale = false;
    async function read() {
      stale = true;
      if (reading) return;
      for (reading = true; stale; ) {
        stale = false;
        const tools = await document.modelContext.getTools();
        const added = tools.filter(({ name }) => !known.has(name));
        known = new Set(tools.map(({ name }) => name));
        port.postMessage(added.map(({ name, description, inputSchema }) => ({ name, description, inputSchema })));
      }
      reading = false;
    }
    document.modelContext.addEventListener('toolchange', read);
    read();
  });`,
  'panel.html': '<!doctype html><body><script src="panel.js"></script>',
  'panel.js': `function connect(tabId) {
    chrome.tabs.connect(tabId).onMessage.addListener(([first]) => first && (document.body.textContent = first.name));
  }
  chrome.tabs.query({ active: true, currentWindow: true }).then(([tab]) => connect(tab.id));
  chrome.tabs.onUpdated.addListener((tabId, { status }) => status === 'complete' && connect(tabId));`,
};

/** The least that an extension can do: read the tools, send the new ones, and show one name. */
export async function writeFloorExtension(folder: string): Promise<string> {
  await mkdir(folder);
  for (const [name, text] of Object.entries(FILES)) await writeFile(path.join(folder, name), text);
  return folder;
}
