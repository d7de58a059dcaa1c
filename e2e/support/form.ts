import type { Locator } from '@playwright/test';
import { test as base, expect, type PanelKind } from './fixtures.ts';
import { Inspector, pageWith, QUICK_POLL } from './inspector.ts';

export { expect };

export class Form extends Inspector {
  /** The control that holds a parameter's value. */
  field(name: string): Locator {
    const byRole = (role) => this.view.getByRole(role, { name, exact: true });
    return byRole('textbox').or(byRole('combobox'));
  }

  async choose(name: string, label: string): Promise<void> {
    await this.field(name).selectOption({ label });
  }

  /** As text, so that key order and keys such as `__proto__` count. */
  async expectPayload(value: object | string): Promise<void> {
    const shown = async () => {
      const text = (await this.payload.textContent()) ?? '';
      return text.startsWith('{')
        ? JSON.stringify(JSON.parse(text.slice(0, text.lastIndexOf('}') + 1)))
        : text;
    };
    await expect.poll(shown, QUICK_POLL).toBe(typeof value === 'string' ? value : JSON.stringify(value));
  }
}

interface FormFixtures {
  /** Opens the form of a tool named `probe`, which keeps what it receives in the page's `received`. */
  openForm(schema: object | string, kind?: PanelKind): Promise<Form>;
  /** Presses a button, and expects the tool to receive exactly this. */
  expectSent(form: Form, value: object | string, button?: string): Promise<void>;
}

export const test = base.extend<FormFixtures>({
  openForm: async ({ page, site, openPanel }, use) => {
    await use(async (schema, kind = 'side') => {
      const text = JSON.stringify(typeof schema === 'string' ? schema : JSON.stringify(schema));
      const script = `
        var received = [];
        var define = (inputSchema) => add('probe', { inputSchema, execute: (input) => 'Call ' + received.push(JSON.stringify(input)) });
        define(JSON.parse(${text}));
        add('other', { inputSchema: { type: 'object', properties: { v: { type: 'string' } } } });`;
      await page.goto(site.serve('/', pageWith(script)));
      const form = new Form(await openPanel(kind));
      await form.open('probe');
      return form;
    });
  },
  expectSent: async ({ page }, use) => {
    await use(async (form, value, button = 'Run') => {
      const earlier = await page.evaluate<number>('received.length');
      await form.expectPayload(value);
      await form.button(button).click();
      await expect(form.result).toContainText(`Call ${earlier + 1}`);
      expect(await page.evaluate('received.at(-1)')).toBe(
        typeof value === 'string' ? value : JSON.stringify(value),
      );
    });
  },
});

export const object = (properties: object, required: string[] = []) => ({
  type: 'object',
  properties,
  required,
});
export const text = { type: 'string' };
