// biome-ignore-all lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from its pattern
import type { Locator } from '@playwright/test';
import { test as base, expect, type PanelKind } from './fixtures.ts';
import { Inspector } from './inspector.ts';
import type { ProtocolName } from './model-protocols.ts';
import { type ScriptedModel, startScriptedModel } from './scripted-model.ts';

export { expect };

/** Shaped like no real key, so that only knowing it can mask it. */
export const KEY = 'opensesame-for-tests';

export class AgentPanel extends Inspector {
  get chat(): Locator {
    return this.panel.getByRole('log', { name: 'Chat' });
  }

  /** Opens or closes the list of tools. */
  get toolsOffered(): Locator {
    return this.view.locator('summary', { hasText: 'Tools offered' });
  }

  field(name: string): Locator {
    return this.panel.getByRole('textbox', { name, exact: true });
  }

  checkbox(name: string | RegExp): Locator {
    return this.panel.getByRole('checkbox', { name });
  }

  async fillIn({ label, address }: ScriptedModel): Promise<void> {
    await this.show('Agent');
    await this.panel.getByRole('combobox', { name: 'Provider' }).selectOption({ label });
    await this.field('Address').fill(address);
    await this.field('Model').fill('scripted');
    await this.field('API key').fill(KEY);
  }

  async say(text: string): Promise<void> {
    await expect(this.button('Send')).toBeVisible();
    await this.field('Message').fill(text);
    await this.field('Message').press('Enter');
  }

  /** The chat has come to rest, with this in it. */
  async expectEnd(text: string | RegExp): Promise<void> {
    await expect(this.chat).toContainText(text);
    await expect(this.button('Send')).toBeVisible();
  }
}

interface AgentFixtures {
  startModel(protocol: ProtocolName): Promise<ScriptedModel>;
  /** Opens the Agent view, set up for a scripted model. */
  openAgent(model: ScriptedModel, kind?: PanelKind): Promise<AgentPanel>;
}

export const test = base.extend<AgentFixtures>({
  startModel: async ({}, use) => {
    const models: ScriptedModel[] = [];
    await use(async (protocol) => models[models.push(await startScriptedModel(protocol)) - 1]);
    for (const model of models) model.close();
  },
  openAgent: async ({ openPanel }, use) => {
    await use(async (model, kind = 'side') => {
      const ui = new AgentPanel(await openPanel(kind));
      await ui.fillIn(model);
      await ui.button('Save').click();
      await expect(ui.field('Message')).toBeVisible();
      return ui;
    });
  },
});
