import { orders } from './data.js';
import { count, euros } from './dom.js';
import { cancelOrder, check, checkChoice, MAX_CASES, placeOrder, SKUS, totalOf } from './store.js';

const DROP_OFFS = ['back-door', 'counter', 'cellar'];
const SPEEDS = ['standard', 'express'];
const MAX_INSTRUCTIONS = 120;
// Five orders of every item still fit the 1,500 characters recommended for a result.
const PAGE_SIZE = 5;

const summary = (order) => ({
  id: order.id,
  status: order.status,
  cases: order.cases,
  total: totalOf(order),
});

const line = {
  type: 'object',
  description: 'One item and how much of it.',
  properties: {
    sku: { type: 'string', enum: SKUS, description: 'The item to buy.' },
    quantity: { type: 'integer', minimum: 1, maximum: MAX_CASES, description: 'How many cases.' },
  },
  required: ['sku', 'quantity'],
};

const delivery = {
  type: 'object',
  description: 'Where and how soon the goods arrive.',
  properties: {
    dropOff: { type: 'string', enum: DROP_OFFS, description: 'Where in the shop to leave the goods.' },
    speed: {
      type: 'string',
      enum: SPEEDS,
      default: 'standard',
      description: 'Express arrives the next day.',
    },
    instructions: { type: 'string', maxLength: MAX_INSTRUCTIONS, description: 'A note for the driver.' },
  },
  required: ['dropOff'],
};

export const placeOrderTool = {
  name: 'place_order',
  title: 'Place an order',
  description:
    "Buys stock from the suppliers and charges the shop's account. Returns the new order with its id and its total in euros.",
  inputSchema: {
    type: 'object',
    properties: { lines: { type: 'array', minItems: 1, items: line, description: 'What to buy.' }, delivery },
    required: ['lines', 'delivery'],
  },
  annotations: { consequentialHint: true },
  run(input) {
    const { dropOff, speed = 'standard', instructions = '' } = input.delivery ?? {};
    checkChoice('delivery.dropOff', dropOff, DROP_OFFS);
    checkChoice('delivery.speed', speed, SPEEDS);
    check(
      typeof instructions === 'string' && [...instructions].length <= MAX_INSTRUCTIONS,
      `delivery.instructions must be text of at most ${MAX_INSTRUCTIONS} characters.`,
    );
    return summary(placeOrder(input.lines, { dropOff, speed, instructions }));
  },
  report: ({ id, total }) => `Placed ${id} for ${euros(total)}`,
};

export const listOrders = {
  name: 'list_orders',
  title: 'List orders',
  description: `Lists the shop's orders, newest first and ${PAGE_SIZE} at a time, with the status, contents and total in euros of each.`,
  inputSchema: {
    type: 'object',
    properties: {
      page: { type: 'integer', minimum: 1, default: 1, description: 'Later pages hold older orders.' },
    },
  },
  annotations: { readOnlyHint: true },
  run({ page = 1 }) {
    check(Number.isInteger(page) && page >= 1, 'page must be a whole number, 1 or more.');
    const listed = orders.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
    return { orders: listed.map(summary), pages: Math.ceil(orders.length / PAGE_SIZE) };
  },
  report: (result) => `Listed ${count(result.orders.length, 'order')}`,
};

export const cancelOrderTool = {
  name: 'cancel_order',
  title: 'Cancel an order',
  description:
    'Cancels an open order for good. Use it when goods that are on their way are no longer wanted.',
  inputSchema: {
    type: 'object',
    properties: {
      orderId: {
        type: 'string',
        pattern: '^PO-\\d+$',
        examples: ['PO-1002'],
        description: 'The id of an open order.',
      },
    },
    required: ['orderId'],
  },
  annotations: { consequentialHint: true },
  run: ({ orderId }) => summary(cancelOrder(orderId)),
  report: ({ id }) => `Cancelled ${id}`,
};
