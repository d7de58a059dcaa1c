import type { Call } from '../core/model/call.ts';
import { type Mask, maskFor } from '../core/secrets/secrets.ts';
import { type Secrets, secretValuesOf } from '../core/suites/fill.ts';
import { knownSecretsOf } from '../state/calls/known-secrets.ts';
import type { Session } from '../state/session/session.ts';

/** Those that the command was given, and those that the tab has seen. */
export const allSecrets = (session: Session, given: Secrets): string[] => [
  ...secretValuesOf(given),
  ...knownSecretsOf(session),
];

/** `calls` may have left the timeline. */
export const maskOf = (session: Session, given: Secrets, calls: readonly Call[] = []): Mask =>
  maskFor(calls, allSecrets(session, given));
