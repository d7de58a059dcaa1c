import { secretsOfCalls } from '../../core/secrets/secrets.ts';
import type { Session } from '../session/session.ts';

/** Every secret that the tab has seen. One can be echoed far from the call that sent it, so all calls count. */
export function knownSecretsOf({ timeline }: Session): string[] {
  return secretsOfCalls(timeline.calls.peek(), timeline.rememberedSecrets);
}
