import sirv from 'sirv';
import { DEMO_DIR } from '../paths.ts';
import { type LoopbackServer, serveOnLoopback } from './loopback.ts';

export function serveDemo(): Promise<LoopbackServer> {
  return serveOnLoopback(sirv(DEMO_DIR, { dev: true }));
}
