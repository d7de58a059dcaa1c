import type { ProviderFailure } from '../../core/agent/failure.ts';
import type { SentRequest } from '../../core/agent/transcript.ts';
import { describeError } from '../../core/text/format.ts';

export class ProviderError extends Error {
  constructor(readonly failure: ProviderFailure) {
    super(failure.words);
  }
}

/** The SDK's `fetch`: it reaches only one address, without the browser's cookies, and following no redirect. */
export function fetchOnlyFrom(address: string, onRequest: (request: SentRequest) => void): typeof fetch {
  return async (target, init) => {
    const url = new URL(String(target)).href;
    if (!url.startsWith(`${address}/`)) throw new Error(`${url} is outside the address that was set up.`);
    onRequest({ url, body: String(init?.body) });
    const response = await fetch(url, { ...init, credentials: 'omit', redirect: 'manual' }).catch((error) => {
      throw init?.signal?.aborted
        ? error
        : new ProviderError({ status: 'unreachable', words: describeError(error) });
    });
    if (response.type === 'opaqueredirect') throw new ProviderError({ status: 'redirected', words: '' });
    return response;
  };
}
