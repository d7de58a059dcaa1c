import { InvalidArgumentError } from 'commander';

const HAS_SCHEME = /^([a-z][a-z\d+.-]*:\/\/|about:)/i;
const LOOPBACK_HOST = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;
const PATH_START = /^[./\\~]/;

/** Reads an address as people type it: without a scheme, loopback is http and the rest https. */
export function parsePageUrl(text: string): string {
  const hasScheme = HAS_SCHEME.test(text);
  const url = URL.parse(hasScheme ? text : `http://${text}`);
  if (!url || PATH_START.test(text)) {
    throw new InvalidArgumentError(
      'Give an address such as localhost:3000, example.com or file:///page.html.',
    );
  }
  return hasScheme || LOOPBACK_HOST.test(url.hostname) ? url.href : new URL(`https://${text}`).href;
}
