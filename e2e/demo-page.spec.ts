// The demo on its own, called through the browser's API and by hand.
import type { Frame, Page } from '@playwright/test';
import { BUDGETS } from '../src/core/model/budgets.ts';
import { expect, test } from './support/fixtures.ts';

const toolNames = (frame: Page | Frame) =>
  frame.evaluate(async () => (await document.modelContext.getTools()).map((tool) => tool.name).sort());

async function call(frame: Page | Frame, name: string, input: object = {}) {
  await expect.poll(() => toolNames(frame)).toContain(name);
  const text = await frame.evaluate(
    async ({ name, input }) => {
      const tool = (await document.modelContext.getTools()).find((tool) => tool.name === name);
      // Chrome 150 reads the input as a string, and later versions as JSON.
      return document.modelContext.executeTool(tool, {
        toJSON: () => input,
        toString: () => JSON.stringify(input),
      });
    },
    { name, input },
  );
  return JSON.parse(text);
}

const stockRow = (page: Page, name: string) => page.getByRole('row', { name });
const delivery = { dropOff: 'cellar' };

test.beforeEach(({ page, demo }) => page.goto(demo.url));

test('a changed reorder level shows in the table and in searches', async ({ page }) => {
  expect(await call(page, 'set_reorder_level', { sku: 'whole-milk', level: 25 })).toMatchObject({
    previousLevel: 10,
  });
  await expect(stockRow(page, 'Whole milk').getByText('Low')).toBeVisible();
  const { items } = await call(page, 'search_stock', { category: 'milk', lowOnly: true });
  expect(items).toMatchObject([{ sku: 'oat-milk' }, { sku: 'whole-milk' }]);
});

test('an order is placed, and cancelled with tools that come and go with its screen', async ({ page }) => {
  const { id, total } = await call(page, 'place_order', {
    lines: [{ sku: 'oat-milk', quantity: 4 }],
    delivery,
  });
  expect(total).toBe(84);
  expect(await toolNames(page)).not.toContain('cancel_order');
  await call(page, 'open_screen', { screen: 'orders' });
  await call(page, 'cancel_order', { orderId: id });
  await expect(page.getByRole('row', { name: id })).toContainText('cancelled');
  await call(page, 'open_screen', { screen: 'stock' });
  await expect.poll(() => toolNames(page)).not.toContain('cancel_order');
});

test('bad input gets a reason and changes nothing', async ({ page }) => {
  const lines = [
    { sku: 'oat-milk', quantity: 4 },
    { sku: 'cup-lids', quantity: '2' },
  ];
  expect(await call(page, 'place_order', { lines, delivery })).toEqual({
    error: expect.stringContaining('quantity'),
  });
  expect(await call(page, 'search_stock', { query: 'oat' })).toMatchObject({ items: [{ onOrder: 0 }] });
});

test('the longest results stay within the budget', async ({ page }) => {
  const { items } = await call(page, 'search_stock');
  const lines = items.map(({ sku }) => ({ sku, quantity: 99 }));
  for (let order = 0; order < 6; order++) await call(page, 'place_order', { lines, delivery });
  await call(page, 'open_screen', { screen: 'orders' });
  for (const name of ['search_stock', 'list_orders', 'read_supplier_notes']) {
    expect(JSON.stringify(await call(page, name)).length).toBeLessThanOrEqual(BUDGETS.result.limit);
  }
});

test('one form submits itself, and the other waits for a click', async ({ page }) => {
  expect(await call(page, 'filter_stock', { category: 'coffee', lowOnly: true })).toEqual({
    shown: ['decaf-beans'],
  });
  await expect(stockRow(page, 'Oat milk')).toBeHidden();

  const answer = call(page, 'request_callback', { supplier: 'milk', topic: 'Shortage' });
  await expect(page.getByLabel('Topic')).toHaveValue('Shortage');
  await page.getByRole('button', { name: 'Request callback' }).click();
  expect(await answer).toMatchObject({ requested: true, supplier: 'milk' });
});

test('the courier quotes from another origin', async ({ page }) => {
  const [courier] = page.mainFrame().childFrames();
  await courier.waitForURL('http://localhost:*/courier.html');
  expect(await call(courier, 'quote_delivery', { cases: 20, speed: 'express' })).toEqual({
    price: 54,
    days: 1,
  });
  await expect(courier.getByRole('status')).toContainText('€54');
});

test('the mistakes page shows what the browser rejected', async ({ page }) => {
  await page.getByRole('link', { name: 'Common mistakes' }).click();
  await expect(page.getByText(/The browser said: .*Duplicate tool name/)).toBeVisible();
  await expect(page.getByText(/The browser said: .*Invalid tool name/)).toBeVisible();
  expect(await toolNames(page)).toHaveLength(17);
  expect(JSON.stringify(await call(page, 'list_shelves')).length).toBeGreaterThan(BUDGETS.result.limit);
});

test.describe('without WebMCP', () => {
  test.use({ webmcp: false });

  test('the desk says so and still works by hand', async ({ page }) => {
    await expect(page.getByText('This browser has no WebMCP')).toBeVisible();
    page.once('dialog', (dialog) => dialog.accept());
    await page.getByRole('button', { name: 'Order Oat milk' }).click();
    await page.getByRole('button', { name: 'Orders' }).click();
    await expect(page.getByRole('row', { name: 'PO-1003' })).toContainText('19 × Oat milk');
  });
});
