interface MapConstructor {
  /** A group always has a first item, which TypeScript's own declaration does not say. */
  groupBy<Key, Item>(
    items: Iterable<Item>,
    keyOf: (item: Item, index: number) => Key,
  ): Map<Key, [Item, ...Item[]]>;
}
