import { InvalidArgumentError } from 'commander';
import { readPageUrl } from '../core/text/page-url.ts';

export function parsePageUrl(text: string): string {
  const url = readPageUrl(text);
  if (url) return url.href;
  throw new InvalidArgumentError('Give an address such as localhost:3000, example.com or file:///page.html.');
}
