import { explainMissingApi, onSubmit, otherOrigin } from '../webmcp.js';
import { stock, supplierNotes } from './data.js';
import { $, euros, fill, flash, fromTemplate } from './dom.js';
import { cancelOrderTool, listOrders, placeOrderTool } from './order-tools.js';
import { renderOrders } from './orders-view.js';
import { publish } from './publish.js';
import { onScreenChange, openScreen } from './screens.js';
import { readSupplierNotes, searchStock, setLevel, switchScreen } from './stock-tools.js';
import { mountStock, renderStock } from './stock-view.js';
import { isLow, onChange, openOrders, totalOf } from './store.js';

function render(changed) {
  renderStock(changed);
  renderOrders(changed);
  fill($('#figures'), {
    low: stock.filter(isLow).length,
    open: openOrders().length,
    due: euros(openOrders().reduce((sum, order) => sum + totalOf(order), 0)),
  });
}

function requestCallback({ supplier, time, topic }) {
  const message = `The ${supplier} supplier will call in the ${time} about: ${topic}`;
  $('#callback-status').textContent = message;
  flash($('#callback-status'));
  return { requested: true, supplier, time };
}

explainMissingApi();
mountStock();
render([]);
onChange(render);
onSubmit($('#callback'), requestCallback);
$('#notes').append(...supplierNotes.map((note) => fill(fromTemplate('note'), note)));
$('#courier').src = new URL(new URL('courier.html', location.href).pathname, otherOrigin());
for (const button of document.querySelectorAll('nav button')) {
  button.addEventListener('click', () => openScreen(button.value));
}

let screenTools = new AbortController();
onScreenChange(async (screen) => {
  screenTools.abort();
  screenTools = new AbortController();
  const { signal } = screenTools;
  const tools = screen === 'orders' ? [listOrders, cancelOrderTool] : [];
  await Promise.all(tools.map((tool) => publish(tool, { signal })));
});

for (const tool of [searchStock, setLevel, placeOrderTool, readSupplierNotes, switchScreen]) publish(tool);
