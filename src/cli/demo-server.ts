import sirv from 'sirv';
import { type LoopbackServer, serveOnLoopback } from './loopback.ts';
import { DEMO_DIR } from './paths.ts';

export function serveDemo(): Promise<LoopbackServer> {
  return serveOnLoopback(sirv(DEMO_DIR, { dev: true }));
}
