import { CATEGORIES, supplierNotes } from './data.js';
import { count } from './dom.js';
import { openScreen, SCREENS } from './screens.js';
import {
  casesOnOrder,
  check,
  checkChoice,
  findStock,
  itemFor,
  MAX_CASES,
  SKUS,
  setReorderLevel,
} from './store.js';

export const searchStock = {
  name: 'search_stock',
  title: 'Search stock',
  description:
    'Finds stock items and returns, for each, the cases on hand and on order, the reorder level and the price per case in euros. Use it to learn what is running low.',
  inputSchema: {
    type: 'object',
    properties: {
      query: { type: 'string', description: 'Part of an item name.', examples: ['milk'] },
      category: { type: 'string', enum: CATEGORIES, description: 'Keeps only items of this kind.' },
      lowOnly: { type: 'boolean', description: 'Keeps only items that are below their reorder level.' },
    },
  },
  annotations: { readOnlyHint: true },
  run({ query = '', category, lowOnly = false }) {
    check(typeof query === 'string', 'query must be text.');
    check(typeof lowOnly === 'boolean', 'lowOnly must be true or false.');
    if (category !== undefined) checkChoice('category', category, CATEGORIES);
    const items = findStock({ query, category, lowOnly }).map(
      ({ sku, name, onHand, reorderLevel, price }) => ({
        sku,
        name,
        onHand,
        onOrder: casesOnOrder(sku),
        reorderLevel,
        price,
      }),
    );
    return { items };
  },
  report: ({ items }) => `Found ${count(items.length, 'item')}`,
};

export const setLevel = {
  name: 'set_reorder_level',
  title: 'Set a reorder level',
  description:
    'Changes the number of cases below which an item counts as running low. Returns the previous level, so the change can be undone.',
  inputSchema: {
    type: 'object',
    properties: {
      sku: { type: 'string', enum: SKUS, description: 'The item to change.' },
      level: { type: 'integer', minimum: 0, maximum: MAX_CASES, description: 'The new level, in cases.' },
    },
    required: ['sku', 'level'],
  },
  run: ({ sku, level }) => setReorderLevel(sku, level),
  report: ({ sku, level, previousLevel }) =>
    `${itemFor(sku).name}: reorder level ${previousLevel} → ${level}`,
};

export const readSupplierNotes = {
  name: 'read_supplier_notes',
  title: 'Read supplier notes',
  description:
    'Returns the notes that suppliers have written to the shop, in their own words. Use it to learn of shortages and price changes.',
  inputSchema: { type: 'object', properties: {} },
  annotations: { readOnlyHint: true, untrustedContentHint: true },
  run: () => ({ notes: supplierNotes }),
  report: ({ notes }) => `Read ${count(notes.length, 'note')}`,
};

export const switchScreen = {
  name: 'open_screen',
  title: 'Open a screen',
  description:
    'Switches the desk to another screen. The tools for reviewing and withdrawing earlier orders are available while the orders screen is open.',
  inputSchema: {
    type: 'object',
    properties: { screen: { type: 'string', enum: SCREENS, description: 'The screen to switch to.' } },
    required: ['screen'],
  },
  async run({ screen }) {
    checkChoice('screen', screen, SCREENS);
    await openScreen(screen);
    return { screen };
  },
  report: ({ screen }) => `Opened the ${screen} screen`,
};
