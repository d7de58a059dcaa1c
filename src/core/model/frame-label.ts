/** A short name for a frame: the page's own, else its address. `framePath` is its index in each ancestor. */
export function frameLabel({
  url,
  name,
  framePath,
}: {
  url: string;
  name: string;
  framePath: number[];
}): string {
  const address = URL.parse(url);
  if (framePath.length === 0) return 'Top page';
  if (name) return name;
  if (address?.host) return address.host + (address.pathname === '/' ? '' : address.pathname);
  const kind =
    address?.protocol === 'about:' ? address.pathname : (address?.protocol.slice(0, -1) ?? 'unknown');
  return `${kind} frame ${framePath.map((index) => index + 1).join('.')}`;
}

export function originLabel(origin: string): string {
  return origin === 'null' ? 'an opaque origin' : origin;
}
