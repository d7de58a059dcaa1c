// Stands in for a third party's widget: the desk embeds it from another origin, with allow="tools".
import { $, euros, flash } from './desk/dom.js';
import { otherOrigin, registerTool } from './webmcp.js';

const MAX_CASES = 500;
const TARIFFS = {
  standard: { base: 6, perCase: 1, days: 3 },
  express: { base: 14, perCase: 2, days: 1 },
};

function showQuote() {
  if (!$('#cases').reportValidity()) return;
  const { base, perCase, days } = TARIFFS[$('#speed').value];
  const price = base + perCase * $('#cases').valueAsNumber;
  $('#price').textContent = euros(price);
  $('#arrival').textContent = days === 1 ? 'arrives tomorrow' : `arrives in ${days} days`;
  return { price, days };
}

function quoteDelivery({ cases, speed = 'standard' }) {
  if (!Number.isInteger(cases) || cases < 1 || cases > MAX_CASES) {
    return { error: `cases must be a whole number from 1 to ${MAX_CASES}.` };
  }
  if (!Object.keys(TARIFFS).includes(speed)) return { error: 'speed must be standard or express.' };
  $('#cases').value = cases;
  $('#speed').value = speed;
  flash(document.body);
  return showQuote();
}

document.addEventListener('change', showQuote);
showQuote();

registerTool(
  {
    name: 'quote_delivery',
    title: 'Quote a delivery',
    description:
      "Puts a load into the courier's calculator, and returns its delivery price in euros and the days it takes to arrive.",
    inputSchema: {
      type: 'object',
      properties: {
        cases: { type: 'integer', minimum: 1, maximum: MAX_CASES, description: 'The size of the load.' },
        speed: {
          type: 'string',
          enum: Object.keys(TARIFFS),
          default: 'standard',
          description: 'Express is faster and costs more.',
        },
      },
      required: ['cases'],
    },
    execute: quoteDelivery,
  },
  { exposedTo: [otherOrigin()] },
);
