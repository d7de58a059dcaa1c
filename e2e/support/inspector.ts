import { expect, type Locator, type Page } from '@playwright/test';
import type { Panel } from './panels.ts';

declare global {
  var copied: Promise<string>;
}

/** For what is nearly always there within a frame or two. Playwright would wait 100, 250, then 500 ms. */
export const QUICK_POLL = { intervals: [20, 50, 100] };

/** A panel's parts, found by role and name as a screen reader would. */
export class Inspector {
  constructor(readonly panel: Panel) {}

  get tools(): Locator {
    return this.panel.getByRole('listbox', { name: 'Tools' }).getByRole('option');
  }

  get entries(): Locator {
    return this.panel.getByRole('listbox', { name: 'Timeline' }).getByRole('option');
  }

  get payload(): Locator {
    return this.panel.getByRole('region', { name: 'Payload' });
  }

  get result(): Locator {
    return this.panel.getByRole('region', { name: 'Result' });
  }

  get effects(): Locator {
    return this.panel.getByRole('region', { name: 'Effects' });
  }

  get question(): Locator {
    return this.panel.getByRole('alertdialog');
  }

  get view(): Locator {
    return this.panel.getByRole('tabpanel');
  }

  button(name: string): Locator {
    return this.panel.getByRole('button', { name, exact: true });
  }

  tool(name: string): Locator {
    const start = new RegExp(`^${name.replaceAll('.', '\\.')}(?![\\w.-])`);
    return this.panel.getByRole('listbox', { name: 'Tools' }).getByRole('option', { name: start });
  }

  async show(view: string): Promise<void> {
    await this.panel.getByRole('tab', { name: view }).click();
  }

  /** Leaves an open tool or call, where a narrow layout shows it in place of the list. */
  async backToList(): Promise<void> {
    const back = this.panel.getByRole('button', { name: /^All (tools|calls)$/ });
    if (await back.isVisible()) await back.click();
  }

  async open(tool: string | Locator): Promise<void> {
    await this.backToList();
    await (typeof tool === 'string' ? this.tool(tool) : tool).click();
    await this.button('Run').waitFor();
  }

  async run(tool?: string | Locator): Promise<void> {
    if (tool) await this.open(tool);
    await this.button('Run').click();
  }

  async openEntry(entry: Locator): Promise<void> {
    await this.backToList();
    await entry.click();
  }

  /** The list holds these tools and no others, in this order. */
  async expectTools(names: string[]): Promise<void> {
    const listed = async () => (await this.tools.allTextContents()).map((text) => text.split(' ')[0]);
    await expect.poll(listed, QUICK_POLL).toEqual(names);
  }

  /** What a copy button puts on the clipboard. */
  async copy(button: string): Promise<string> {
    await this.panel.evaluate(() => {
      const write = Clipboard.prototype.writeText.bind(navigator.clipboard);
      globalThis.copied = new Promise((resolve) => {
        navigator.clipboard.writeText = (text) => {
          const written = write(text);
          resolve(written.then(() => text));
          return written;
        };
      });
    });
    await this.button(button).click();
    return this.panel.evaluate(() => globalThis.copied);
  }
}

/**
 * Gives a test page `add(name, overrides)`, which registers an echoing tool and returns its
 * AbortController; `controllers`, those by name; `remove(name)`, which resolves once the browser has
 * taken a tool off its list; and `runs`, the name of each tool that has run.
 */
export const TOOL_KIT = `<script>
  var runs = [];
  var controllers = {};
  function remove(name) {
    controllers[name].abort();
    return new Promise((done) => document.modelContext.addEventListener('toolchange', () => done(), { once: true }));
  }
  function add(name, { execute = (input) => input, options, ...overrides } = {}) {
    controllers[name] = new AbortController();
    const counted = (...args) => (runs.push(name), execute(...args));
    const tool = { name, description: 'About ' + name, execute: counted, ...overrides };
    document.modelContext.registerTool(tool, { signal: controllers[name].signal, ...options });
    return controllers[name];
  }
</script>`;

export const pageWith = (script: string, html = ''): string =>
  `${TOOL_KIT}<body>${html}<script>${script}</script>`;

export const runsOn = (page: Pick<Page, 'evaluate'>): Promise<string[]> => page.evaluate('runs');
