const HAS_SCHEME = /^([a-z][a-z\d+.-]*:\/\/|about:)/i;
const LOOPBACK_HOST = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;
const PATH_START = /^[./\\~]/;

export const isLoopback = ({ hostname }: URL): boolean => LOOPBACK_HOST.test(hostname);

/** Reads an address as people type it: without a scheme, loopback is http and the rest https. */
export function readPageUrl(text: string): URL | undefined {
  const hasScheme = HAS_SCHEME.test(text);
  const address = hasScheme ? text : `http://${text}`;
  if (!URL.canParse(address) || PATH_START.test(text)) return undefined;
  const url = new URL(address);
  return hasScheme || isLoopback(url) ? url : new URL(`https://${text}`);
}
