import type { Locator } from '@playwright/test';
import { tabTo } from './keyboard.ts';

/** Tabs to a control, and presses keys there. */
export async function press(control: Locator, ...keys: string[]): Promise<void> {
  await tabTo(control);
  for (const key of keys) await control.page().keyboard.press(key);
}
