import type { Frame, Page } from '@playwright/test';
import { clickToolbarButton } from '../../src/cli/browser/extension.ts';
import { until } from '../../src/cli/until.ts';
import type { Extension } from './extension.ts';
import { activateTab, targetIdOf } from './targets.ts';

export const PANELS = ['side', 'devtools'] as const;
export type PanelKind = (typeof PANELS)[number];
export type Panel = Page | Frame;

const DEVTOOLS_PANEL_TITLE = 'WebMCP';

export async function openSidePanel(extension: Extension, page: Page): Promise<Page> {
  const context = page.context();
  const before = new Set(context.pages());
  await clickToolbarButton(extension.cdp, extension.id, await activateTab(extension.cdp, page));
  const panel = await until('a new side panel (is one open already?)', () =>
    context.pages().find((other) => !before.has(other) && other.url().startsWith(extension.url())),
  );
  await panel.waitForLoadState();
  await until('the side panel to be laid out', () => panel.evaluate(() => innerWidth > 0));
  return panel;
}

export async function openDevtools(extension: Extension, page: Page, panelId?: string): Promise<Page> {
  const { targetId } = await extension.cdp.send('Target.openDevTools', {
    targetId: await targetIdOf(page),
    panelId,
  });
  const devtools = await until('the DevTools window', async () => {
    for (const other of page.context().pages()) {
      if (other.url().startsWith('devtools://') && (await targetIdOf(other)) === targetId) return other;
    }
  });
  // Asking for the InspectorView before DevTools has made it would break its start-up.
  await devtools.locator('.main-tabbed-pane').waitFor({ state: 'attached' });
  return devtools;
}

export async function openDevtoolsPanel(
  extension: Extension,
  page: Page,
  firstPanelId?: string,
): Promise<Frame> {
  const devtools = await openDevtools(extension, page, firstPanelId);
  // The panel's tab is often in the overflow menu, so DevTools itself is asked to show it.
  // This is text so that the test runner's transform leaves the import() alone.
  const showPanel = `import('./ui/legacy/legacy.js').then(async ({ InspectorView }) => {
    const id = 'chrome-extension://${extension.id}${DEVTOOLS_PANEL_TITLE}';
    const view = InspectorView.InspectorView.instance();
    if (!view.hasPanel(id)) return false;
    await view.showPanel(id);
    return true;
  })`;
  await until(`a DevTools panel titled ${DEVTOOLS_PANEL_TITLE}`, () => devtools.evaluate(showPanel));

  const iframe = await devtools.locator(`iframe[src^="${extension.url()}"]:visible`).elementHandle();
  const frame = await until("the panel's frame", () => iframe?.contentFrame());
  await frame.waitForURL((url) => url.protocol === 'chrome-extension:');
  return frame;
}

export async function screenshotPanel(panel: Panel, path: string): Promise<void> {
  const subject = 'frameElement' in panel ? await panel.frameElement() : panel;
  await subject.screenshot({ path });
}
