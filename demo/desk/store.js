// What the desk can do. The buttons and the tools both go through here.
import { orders, stock } from './data.js';

export const MAX_CASES = 99;

/** A request that cannot be met, with a message that says what to do instead. */
export class Refusal extends Error {}

const changes = new EventTarget();

export function onChange(listener) {
  changes.addEventListener('change', (event) => listener(event.detail));
}

/** `ids` are the SKUs and order ids that changed. */
function announce(ids) {
  changes.dispatchEvent(new CustomEvent('change', { detail: ids }));
}

export function check(condition, message) {
  if (!condition) throw new Refusal(message);
}

export function checkChoice(name, value, choices) {
  check(choices.includes(value), `${name} must be one of: ${choices.join(', ')}.`);
}

function checkCases(name, value, least) {
  const valid = Number.isInteger(value) && value >= least && value <= MAX_CASES;
  check(valid, `${name} must be a whole number from ${least} to ${MAX_CASES}.`);
}

export const SKUS = stock.map((item) => item.sku);

export function itemFor(sku) {
  checkChoice('sku', sku, SKUS);
  return stock[SKUS.indexOf(sku)];
}

export const isLow = (item) => item.onHand < item.reorderLevel;
export const openOrders = () => orders.filter((order) => order.status === 'open');
export const casesOnOrder = (sku) => openOrders().reduce((sum, order) => sum + (order.cases[sku] ?? 0), 0);

export function totalOf(order) {
  return Object.entries(order.cases).reduce((sum, [sku, cases]) => sum + itemFor(sku).price * cases, 0);
}

export function findStock({ query = '', category, lowOnly = false }) {
  const words = query.trim().toLowerCase();
  return stock.filter(
    (item) =>
      `${item.name} ${item.sku}`.toLowerCase().includes(words) &&
      (!category || item.category === category) &&
      (!lowOnly || isLow(item)),
  );
}

export function setReorderLevel(sku, level) {
  const item = itemFor(sku);
  checkCases('level', level, 0);
  const previousLevel = item.reorderLevel;
  item.reorderLevel = level;
  announce([sku]);
  return { sku, level, previousLevel };
}

export function placeOrder(lines, delivery) {
  check(Array.isArray(lines) && lines.length > 0, 'lines must list at least one sku and quantity.');
  const cases = {};
  for (const line of lines) {
    const { sku } = itemFor(line?.sku);
    checkCases('quantity', line.quantity, 1);
    cases[sku] = (cases[sku] ?? 0) + line.quantity;
  }
  const order = { id: `PO-${1001 + orders.length}`, status: 'open', cases, delivery };
  orders.unshift(order);
  announce([order.id, ...Object.keys(cases)]);
  return order;
}

export function cancelOrder(id) {
  const order = orders.find((order) => order.id === id);
  check(order, 'No order has that id. list_orders gives the ids.');
  check(order.status === 'open', `${id} is already ${order.status}. Only an open order can be cancelled.`);
  order.status = 'cancelled';
  announce([id, ...Object.keys(order.cases)]);
  return order;
}
