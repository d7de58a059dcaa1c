import { orders } from './data.js';
import { $, euros, fill, flash, fromTemplate, toast } from './dom.js';
import { cancelOrder, itemFor, totalOf } from './store.js';

function createRow(order) {
  const { speed, dropOff, instructions } = order.delivery;
  const lines = Object.entries(order.cases).map(([sku, cases]) => `${cases} × ${itemFor(sku).name}`);
  const row = fill(fromTemplate('order-row'), {
    id: order.id,
    lines: lines.join(', '),
    delivery: [speed, dropOff.replace('-', ' '), instructions].filter(Boolean).join(' · '),
    total: euros(totalOf(order)),
    status: order.status,
  });
  $('.pill', row).classList.add(order.status);
  const cancel = $('button', row);
  cancel.hidden = order.status !== 'open';
  cancel.ariaLabel = `Cancel ${order.id}`;
  cancel.addEventListener('click', () => {
    if (confirm(`Cancel ${order.id}?`)) toast('You', `Cancelled ${cancelOrder(order.id).id}`);
  });
  return row;
}

export function renderOrders(changed) {
  const body = $('#orders tbody');
  body.replaceChildren();
  for (const order of orders) {
    const row = body.appendChild(createRow(order));
    if (changed.includes(order.id)) flash(row);
  }
}
