/** Sets a key as the map's newest. Past the limit, the key that was set longest ago makes room. */
export function setRecent<Key, Value>(map: Map<Key, Value>, key: Key, value: Value, limit: number): void {
  map.delete(key);
  map.set(key, value);
  if (map.size <= limit) return;
  const [oldest] = map.keys();
  map.delete(oldest as Key);
}
