import { followWaits } from '../webmcp/waits.ts';
import { report } from './reporter.ts';

const waits = followWaits(reportWait);

export const watchWait = waits.trap;

export function reportWait(): void {
  const wait = waits.current();
  if (wait) report({ type: 'wait', ...wait });
}
