import { onSubmit } from '../webmcp.js';
import { stock } from './data.js';
import { $, count, euros, fill, flash, fromTemplate, toast } from './dom.js';
import { openScreen } from './screens.js';
import { casesOnOrder, findStock, isLow, MAX_CASES, placeOrder, setReorderLevel } from './store.js';

const FULL_SHELF = 30;
const shelfShare = (cases) => `${Math.min(cases / FULL_SHELF, 1) * 100}%`;

const filterForm = $('#filter');
const rows = new Map();

function orderByHand(item) {
  const missing = 2 * item.reorderLevel - item.onHand - casesOnOrder(item.sku);
  const quantity = Math.min(Math.max(missing, 1), MAX_CASES);
  if (!confirm(`Order ${count(quantity, 'case')} of ${item.name} for ${euros(quantity * item.price)}?`))
    return;
  const order = placeOrder([{ sku: item.sku, quantity }], { dropOff: 'back-door', speed: 'standard' });
  toast('You', `Placed ${order.id}`);
}

function createRow(item) {
  const row = fill(fromTemplate('stock-row'), {
    name: item.name,
    pack: `${item.pack} · ${euros(item.price)}`,
  });
  const level = $('input', row);
  level.ariaLabel = `Reorder level for ${item.name}`;
  level.addEventListener('change', () => {
    if (level.reportValidity()) setReorderLevel(item.sku, level.valueAsNumber);
  });
  $('button', row).ariaLabel = `Order ${item.name}`;
  $('button', row).addEventListener('click', () => orderByHand(item));
  return row;
}

function applyFilter() {
  const { query, category, lowOnly } = Object.fromEntries(new FormData(filterForm));
  const shown = findStock({ query, category: category === 'all' ? undefined : category, lowOnly });
  for (const [item, row] of rows) row.hidden = !shown.includes(item);
  $('#no-match').hidden = shown.length > 0;
  return shown;
}

export function renderStock(changed) {
  for (const [item, row] of rows) {
    fill(row, { onHand: item.onHand, onOrder: casesOnOrder(item.sku) || '–' });
    $('input', row).value = item.reorderLevel;
    row.classList.toggle('low', isLow(item));
    row.style.setProperty('--on-hand', shelfShare(item.onHand));
    row.style.setProperty('--level', shelfShare(item.reorderLevel));
    if (changed.includes(item.sku)) flash(row);
  }
  applyFilter();
}

export function mountStock() {
  for (const item of stock) rows.set(item, createRow(item));
  $('#stock tbody').append(...rows.values());
  filterForm.addEventListener('input', applyFilter);
  onSubmit(filterForm, () => {
    openScreen('stock');
    return { shown: applyFilter().map((item) => item.sku) };
  });
}
