import { maskText } from '../core/secrets/secrets.ts';
import { type Secrets, secretValuesOf } from '../core/suites/fill.ts';
import { describeError } from '../core/text/format.ts';
import { UserError } from './user-error.ts';

export const describeFailure = (error: unknown, secrets: Secrets): string =>
  maskText(error instanceof UserError ? error.message : describeError(error), secretValuesOf(secrets));
