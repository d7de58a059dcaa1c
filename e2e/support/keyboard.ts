import { expect, type Locator } from '@playwright/test';

const MOST_PRESSES = 60;

function keyTowards(target: Element): string | undefined {
  const focused = document.activeElement ?? document.body;
  if (focused === target) return undefined;
  const isBehind = focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING;
  return isBehind ? 'Shift+Tab' : 'Tab';
}

/**
 * Presses Tab until a control has the focus, or Shift+Tab if it comes earlier, because past the
 * panel's last control lies the browser's own interface. The panel must already have the focus.
 */
export async function tabTo(target: Locator): Promise<void> {
  await target.waitFor();
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    const key = await target.evaluate(keyTowards);
    if (!key) return;
    await target.page().keyboard.press(key);
  }
  await expect(target, `reached in ${MOST_PRESSES} presses of Tab`).toBeFocused({ timeout: 1 });
}

/** Tabs to a control, and presses keys there. */
export async function press(control: Locator, ...keys: string[]): Promise<void> {
  await tabTo(control);
  for (const key of keys) await control.page().keyboard.press(key);
}
