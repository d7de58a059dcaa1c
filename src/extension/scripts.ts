import { LIMITS } from '../core/model/limits.ts';
import type { FetchedText, LoadedScripts, TextRequest } from '../protocol/tab.ts';
import { OWN_REQUEST_MARK } from './activity.ts';

/** Runs in the document's isolated world, whose requests have the page's origin and not the extension's. */
async function inDocument<Args extends unknown[], Result>(
  tabId: number,
  documentId: string,
  func: (...args: Args) => Result,
  args: Args,
): Promise<Awaited<Result>> {
  const target = { tabId, documentIds: [documentId] };
  const [frame] = await chrome.scripting.executeScript({ target, func, args, injectImmediately: true });
  if (!frame?.result) throw new Error('The document did not answer.');
  return frame.result as Awaited<Result>;
}

function readLoadedScripts(): LoadedScripts {
  const DEFAULT_TIMING_BUFFER = 250;
  const entries = performance.getEntriesByType('resource') as PerformanceResourceTiming[];
  const elements = document.querySelectorAll<HTMLScriptElement | HTMLLinkElement>(
    'script[src]:is(:not([type]), [type=""], [type=module], [type$=javascript]):not([nomodule]), link[rel=modulepreload]',
  );
  return {
    page: performance.getEntriesByType('navigation')[0]?.name ?? location.href,
    origin,
    scripts: [
      ...Array.from(elements, (element) => ('src' in element ? element.src : element.href)),
      ...entries.filter(({ initiatorType }) => initiatorType === 'script').map(({ name }) => name),
    ],
    isPartial: entries.length >= DEFAULT_TIMING_BUFFER,
  };
}

async function fetchInPage(
  url: string,
  init: RequestInit,
  onlyHeaders: boolean,
  size: number,
  wait: number,
): Promise<FetchedText> {
  try {
    const response = await fetch(url, { ...init, signal: AbortSignal.timeout(wait) });
    if (!response.ok) return { problem: `the server answered ${response.status}` };
    let text = '';
    const body = onlyHeaders ? void response.body?.cancel() : response.body;
    for await (const part of body?.pipeThrough(new TextDecoderStream()) ?? []) {
      text += part;
      if (text.length > size) return { problem: `it has over ${size / 1e6} million characters` };
    }
    const { headers } = response;
    const mapHeader = headers.get('sourcemap') ?? headers.get('x-sourcemap') ?? undefined;
    return { text, type: headers.get('content-type') ?? '', mapHeader };
  } catch (error) {
    const isLate = (error as Error).name === 'TimeoutError';
    return {
      problem: isLate ? 'the server took too long' : 'the page may not read it, or its server is down',
    };
  }
}

const REQUESTS: Record<TextRequest['kind'], RequestInit> = {
  // A cached copy is the one that ran, even if the file has changed since.
  script: { cache: 'force-cache' },
  cached: { cache: 'only-if-cached', mode: 'same-origin' },
  // A redirect could lead where the page's content security policy would not let it go.
  map: { cache: 'no-cache', redirect: 'error' },
};

export const listScripts = (tabId: number, documentId: string): Promise<LoadedScripts> =>
  inDocument(tabId, documentId, readLoadedScripts, []);

export const fetchText = (
  tabId: number,
  documentId: string,
  { url, kind, onlyHeaders = false }: TextRequest,
): Promise<FetchedText> =>
  inDocument(tabId, documentId, fetchInPage, [
    url.split('#')[0] + OWN_REQUEST_MARK,
    REQUESTS[kind],
    onlyHeaders,
    LIMITS.source.size,
    LIMITS.source.wait,
  ]);
