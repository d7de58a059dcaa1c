import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import type { Inspector } from './inspector.ts';
import { expectGoodLook } from './look.ts';

export const suitesFile = (suites: object[], rest: object = {}): string =>
  JSON.stringify({ format: 'webmcp-inspector/suites', version: 1, suites, ...rest }, null, 2);

/** The Suites view's parts, by role and name. */
export class Suites {
  constructor(readonly ui: Inspector) {}

  get list(): Locator {
    return this.ui.panel
      .getByRole('listbox', { name: 'Suites', includeHidden: true })
      .locator('[role=option]');
  }

  get stepList(): Locator {
    return this.ui.panel.getByRole('listbox', { name: 'Steps' });
  }

  /** The snapshot's row comes last. */
  get steps(): Locator {
    return this.stepList.getByRole('option');
  }

  get verdict(): Locator {
    return this.ui.panel.getByRole('status', { name: 'Last run' });
  }

  get failures(): Locator {
    return this.ui.panel.getByRole('list', { name: 'Failures' });
  }

  get dialog(): Locator {
    return this.ui.panel.getByRole('dialog');
  }

  get message(): Locator {
    return this.ui.view.getByRole('alert').first();
  }

  /** The page that gets this panel's downloads and file choosers. */
  get host(): Page {
    return 'page' in this.ui.panel ? this.ui.panel.page() : this.ui.panel;
  }

  field(name: string): Locator {
    return this.ui.panel.getByRole('textbox', { name, exact: true });
  }

  async showSteps(): Promise<void> {
    if (await this.ui.button('All steps').isVisible()) await this.ui.button('All steps').click();
  }

  async showList(): Promise<void> {
    await this.ui.show('Suites');
    await this.ui.panel.getByLabel('Undo').first().waitFor({ state: 'attached' });
    await this.showSteps();
    if (await this.ui.button('All suites').isVisible()) await this.ui.button('All suites').click();
  }

  async open(name: string): Promise<void> {
    await this.showList();
    await this.list.filter({ hasText: name }).first().click();
    await this.showSteps();
  }

  async openStep(index: number): Promise<void> {
    await this.showSteps();
    await this.steps.nth(index).click();
  }

  async import(text: string | Buffer, name = 'suites.json'): Promise<void> {
    await this.showList();
    await expect(this.ui.button('Import')).toBeEnabled();
    const file = { name, mimeType: 'application/json', buffer: Buffer.from(text) };
    await this.ui.panel.locator('input[type=file]').setInputFiles(file);
    await expect(this.message).toContainText(/imported/i);
  }

  /** Runs an imported suite for the first time. */
  async approve(name: string): Promise<void> {
    await this.open(name);
    await this.ui.button('Run').click();
    await this.ui.button('Approve and run').click();
  }

  async export(format: string, { includeSecrets = false } = {}): Promise<string> {
    await this.showList();
    await this.ui.button('Export').click();
    await this.dialog.getByRole('combobox', { name: 'Format' }).selectOption(format);
    await this.dialog.getByRole('checkbox', { name: 'Include secrets' }).setChecked(includeSecrets);
    const [download] = await Promise.all([
      this.host.waitForEvent('download'),
      this.ui.button('Download').click(),
    ]);
    return readFile(await download.path(), 'utf8');
  }

  async expectStatuses(statuses: string[]): Promise<void> {
    await this.showSteps();
    await expect(this.steps).toHaveText([...statuses.map((status) => new RegExp(`${status}$`)), /^Snapshot/]);
  }

  expectSound(): Promise<void> {
    return expectGoodLook(this.ui.panel, 'suites');
  }
}

/** The text of the file that a button exports. */
export async function exported(ui: Inspector, button: string, { isReviewed = false } = {}) {
  if (isReviewed) await ui.button(button).click();
  const [download] = await Promise.all([
    new Suites(ui).host.waitForEvent('download'),
    ui.button(isReviewed ? 'Download' : button).click(),
  ]);
  return readFile(await download.path(), 'utf8');
}
