/** A test that passes where every word of the filter is in one of the texts, whatever the case. */
export function matcherFor(filter: string): (texts: readonly (string | undefined)[]) => boolean {
  const words = filter.split(/\s+/).filter(Boolean);
  // A pattern searches a long text without making a lower-case copy of it.
  const patterns = words.map((word) => new RegExp(RegExp.escape(word), 'i'));
  return (texts) => patterns.every((pattern) => texts.some((text) => text && pattern.test(text)));
}

/** Of items that passed a filter, the one meant: by its whole name, else by a part of its name, else the first. */
export function bestMatch<Item extends { name: string }>(
  items: readonly Item[],
  filter: string,
): Item | undefined {
  const wanted = filter.trim().toLowerCase();
  return (
    items.find(({ name }) => name.toLowerCase() === wanted) ??
    items.find(({ name }) => name.toLowerCase().includes(wanted)) ??
    items[0]
  );
}
