import type { ProviderFailure } from '../../core/agent/failure.ts';
import { describeError } from '../../core/text/format.ts';

export class ProviderError extends Error {
  constructor(readonly failure: ProviderFailure) {
    super(failure.words);
  }
}

/** A web page says little, and at length. Its status still counts where a gateway or a login stands in the way. */
function failureOfPage({ status }: Response): ProviderFailure {
  const isTelling = status >= 500 || [401, 403, 413, 429].includes(status);
  return { status: isTelling ? status : 'web-page', words: '' };
}

/** A `fetch` that reaches only one address, without the browser's cookies, and following no redirect. */
export function fetchOnlyFrom(
  address: string,
  onRequest?: (url: string, body: string) => void,
): typeof fetch {
  return async (target, init) => {
    const url = new URL(String(target)).href;
    if (!url.startsWith(`${address}/`)) throw new Error(`${url} is outside the address that was set up.`);
    onRequest?.(url, String(init?.body));
    const response = await fetch(url, { ...init, credentials: 'omit', redirect: 'manual' }).catch((error) => {
      throw init?.signal?.aborted
        ? error
        : new ProviderError({ status: 'unreachable', words: describeError(error) });
    });
    if (response.type === 'opaqueredirect') throw new ProviderError({ status: 'redirected', words: '' });
    if (/^text\/html/i.test(response.headers.get('content-type') ?? '')) {
      await response.body?.cancel();
      throw new ProviderError(failureOfPage(response));
    }
    return response;
  };
}
