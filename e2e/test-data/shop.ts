import { pageWith } from '../support/inspector.ts';

/** The page on which the stored site records were made. `received` holds each call's input. */
export const SHOP = pageWith(`
  var received = [];
  const tool = (name, properties, answer) => add(name, {
    inputSchema: { type: 'object', properties, required: Object.keys(properties) },
    execute: (input) => (received.push(input), answer(input)),
  });
  const text = { type: 'string' };
  const nextId = () => 'order-' + (sessionStorage.lastId = Number(sessionStorage.lastId ?? 1000) + 1);
  tool('log_in', { user: text, password: text }, ({ user }) => ({ user }));
  tool('place_order', { item: text, quantity: { type: 'integer' } }, ({ quantity }) => ({ id: nextId(), quantity }));
  tool('get_order', { orderId: text }, () => ({ status: 'open' }));`);
