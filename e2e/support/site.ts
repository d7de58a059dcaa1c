import { serveOnLoopback } from '../../src/cli/open/loopback.ts';

export const INSECURE_HOST = 'insecure.test';

export interface ServeOptions {
  headers?: Record<string, string>;
  /** One of the site's three origins; `site.origin` by default. */
  origin?: string;
}

export interface Site {
  origin: string;
  /** Secure, and cross-site to `origin`. */
  crossOrigin: string;
  insecureOrigin: string;
  /** The full URL of every request so far, in order, but for the browser's own favicon requests. */
  requests: string[];
  /** Stores a response, whatever the query it is later asked with, and returns its URL. */
  serve(path: string, body: string, options?: ServeOptions): string;
  /** A URL that is not answered until `release`. */
  hold(path: string): { url: string; requested: Promise<void>; release(): void };
  close(): void;
}

/** Code that keeps a page's thread busy until a held URL is released. */
export const blockOn = (url: string): string =>
  `{ const request = new XMLHttpRequest(); request.open('GET', '${url}', false); request.send() }`;

interface StoredResponse {
  body: string;
  headers: Headers;
}

function responseFor(url: URL, body: string, given: Record<string, string>): StoredResponse {
  const headers = new Headers(given);
  const type = url.pathname.endsWith('.js') ? 'text/javascript' : 'text/html';
  if (!headers.has('content-type')) headers.set('content-type', `${type}; charset=utf-8`);
  const isHtml = headers.get('content-type')?.startsWith('text/html');
  return { headers, body: isHtml ? `<!doctype html><meta charset="utf-8">${body}` : body };
}

export async function startSite(): Promise<Site> {
  const responses = new Map<string, StoredResponse>();
  const requests: string[] = [];
  const holds = new Map<string, () => Promise<void>>();
  const server = await serveOnLoopback(async (request, response) => {
    const url = new URL(`http://${request.headers.host}${request.url}`);
    if (url.pathname !== '/favicon.ico') requests.push(url.href);
    await holds.get(url.pathname)?.();
    const stored = responses.get(url.origin + url.pathname);
    if (stored) response.writeHead(200, Object.fromEntries(stored.headers)).end(stored.body);
    else response.writeHead(404).end('Not found');
  });

  const serve: Site['serve'] = (path, body, { headers = {}, origin = server.origin } = {}) => {
    const url = new URL(path, origin);
    responses.set(url.origin + url.pathname, responseFor(url, body, headers));
    return url.href;
  };

  return {
    origin: server.origin,
    crossOrigin: `http://localhost:${server.port}`,
    insecureOrigin: `http://${INSECURE_HOST}:${server.port}`,
    requests,
    serve,
    hold(path) {
      let release = (): void => {};
      const released = new Promise<void>((resolve) => {
        release = resolve;
      });
      const requested = new Promise<void>((onRequest) =>
        holds.set(path, () => {
          onRequest();
          return released;
        }),
      );
      return { url: serve(path, ''), requested, release };
    },
    close: server.close,
  };
}
