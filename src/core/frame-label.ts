/** A short name for a frame: the page's own, else its address. `place` is its index in each ancestor. */
export function frameLabel({ url, name, place }: { url: string; name: string; place: number[] }): string {
  const address = URL.parse(url);
  if (place.length === 0) return 'Top page';
  if (name) return name;
  if (address?.host) return address.host + (address.pathname === '/' ? '' : address.pathname);
  const kind =
    address?.protocol === 'about:' ? address.pathname : (address?.protocol.slice(0, -1) ?? 'unknown');
  return `${kind} frame ${place.map((index) => index + 1).join('.')}`;
}

export function originLabel(origin: string): string {
  return origin === 'null' ? 'an opaque origin' : origin;
}
