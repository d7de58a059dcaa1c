export const $ = (selector, root = document) => root.querySelector(selector);

export const euros = new Intl.NumberFormat('en', {
  style: 'currency',
  currency: 'EUR',
  maximumFractionDigits: 0,
}).format;

export const count = (number, noun) => `${number} ${noun}${number === 1 ? '' : 's'}`;

export function fromTemplate(id) {
  return $(`#${id}`).content.firstElementChild.cloneNode(true);
}

/** Writes each text into the element whose data-text attribute names it. */
export function fill(root, texts) {
  for (const [name, text] of Object.entries(texts)) $(`[data-text="${name}"]`, root).textContent = text;
  return root;
}

export function flash(element) {
  element.animate([{ backgroundColor: 'var(--flash)' }, {}], { duration: 2000, easing: 'ease-in' });
}

export function toast(source, message) {
  $('#toasts').replaceChildren(fill(fromTemplate('toast'), { source, message }));
}
