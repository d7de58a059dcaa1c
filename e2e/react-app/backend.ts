import type { IncomingMessage, ServerResponse } from 'node:http';

export const SESSION_COOKIE = { name: 'desk_session', value: 'signed-in' };

const SESSION = `${SESSION_COOKIE.name}=${SESSION_COOKIE.value}`;
const APP_ROUTE = /^\/(tickets\/[^/]+|stock|admin)?$/;
const LOGIN_PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Sign in</title>
<h1>Sign in</h1>
<form method="post" action="/login">
  <label>Email <input name="email" type="email" autocomplete="username"></label>
  <label>Password <input name="password" type="password" autocomplete="current-password"></label>
  <button>Sign in</button>
</form>`;

/** The login, which takes any password, and the API. Pages and scripts are left to `next`. */
export function backend(request: IncomingMessage, response: ServerResponse, next: () => void): void {
  const { pathname } = new URL(request.url ?? '/', 'http://localhost');
  const signedIn = request.headers.cookie?.includes(SESSION);
  const redirect = (location: string, cookie?: string): void => {
    response
      .writeHead(303, { location, ...(cookie && { 'set-cookie': `${cookie}; Path=/; HttpOnly` }) })
      .end();
  };
  const json = (status: number, body: object): void => {
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  };

  if (pathname === '/login' && request.method === 'POST') redirect('/', SESSION);
  else if (pathname === '/login') response.writeHead(200, { 'content-type': 'text/html' }).end(LOGIN_PAGE);
  else if (pathname === '/logout') redirect('/login', `${SESSION_COOKIE.name}=; Max-Age=0`);
  else if (APP_ROUTE.test(pathname) && !signedIn) redirect('/login');
  else if (!pathname.startsWith('/api/')) next();
  else if (!signedIn) json(401, { error: 'Sign in first.' });
  else if (pathname === '/api/supplier/sync') json(500, { error: 'The supplier is unreachable.' });
  else if (pathname === '/api/tickets/closed') json(200, { deleted: 2 });
  else json(404, { error: 'Not found.' });
}
