import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { expect } from '@playwright/test';
import { type Panel, screenshotPanel } from './panels.ts';

declare global {
  var axe: typeof import('axe-core');
}

/** The panel and the dock of each shape that the app takes. */
export const SHAPES = {
  side: ['side', 'bottom'],
  docked: ['devtools', 'bottom'],
  undocked: ['devtools', 'undocked'],
} as const;

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

async function findFaults(onlyColour: boolean): Promise<string[]> {
  // The tag cat.color would also turn on the AAA contrast rule, which axe leaves off.
  const colourRules = ['color-contrast', 'link-in-text-block'];
  const { violations } = await globalThis.axe.run({
    // The elements that passed need no description, and the failed ones no selector.
    resultTypes: ['violations'],
    selectors: false,
    ...(onlyColour && { runOnly: colourRules }),
  });
  const sideways = [...document.querySelectorAll('html, body, body *:not(input, textarea, select)')].filter(
    (element) =>
      element.scrollWidth > element.clientWidth + 1 &&
      (element.matches('html, body, .pane, .toolbar, .offered, .composer, .sent, dialog') ||
        /auto|scroll/.test(getComputedStyle(element).overflowX)),
  );
  return [
    ...violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`),
    ...sideways.map((element) => `wider than its box: ${element.tagName}.${element.className}`),
  ];
}

/**
 * In light and dark, the screen passes axe and nothing runs off sideways. With SCREENSHOTS set to
 * a folder, both are saved there.
 */
export async function expectGoodLook(panel: Panel, name: string): Promise<void> {
  if (!(await panel.evaluate(() => 'axe' in globalThis))) await panel.evaluate(`{ ${AXE} }`);
  for (const theme of ['dark', 'light']) {
    await panel.evaluate((value) => document.documentElement.setAttribute('data-theme', value), theme);
    const folder = process.env.SCREENSHOTS;
    if (folder) await screenshotPanel(panel, path.join(folder, `${name}-${theme}.png`));
    // A theme changes only colours, so axe's other rules run once.
    expect.soft(await panel.evaluate(findFaults, theme === 'dark'), `${name}, ${theme}`).toEqual([]);
  }
}
