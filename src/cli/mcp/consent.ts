import { createHash } from 'node:crypto';
import { type InputRequiredResult, inputRequired, inputResponse } from '@modelcontextprotocol/server';
import type { Json } from '../../core/json/json.ts';
import { maskValue } from '../../core/secrets/secrets.ts';
import type { Refusal } from '../../protocol/headless.ts';
import { inline } from '../text/log-text.ts';

/** A person cannot agree to what is too long to read, and a cut could hide the part that matters. */
export const LONGEST_INPUT = 4000;

/** The client's side of one request. The model writes none of it. */
export interface Client {
  canAsk: boolean;
  responses: Parameters<typeof inputResponse>[0];
  signal: AbortSignal;
}

type Declined = Extract<Refusal, { status: 'declined' }>;

/** The person's answer, or the question to send first. A yes holds for this definition and this input alone. */
export function consentTo(
  tool: string,
  input: Json,
  { subject, origin, effect }: Declined,
  { canAsk, responses }: Client,
): 'agreed' | 'declined' | 'cannot-ask' | InputRequiredResult {
  const key = createHash('sha256')
    .update(JSON.stringify([subject, input]))
    .digest('hex');
  const response = inputResponse(responses, key);
  if (response.kind === 'elicit')
    return response.action === 'accept' && response.content?.run === true ? 'agreed' : 'declined';
  const shown = JSON.stringify(maskValue(input));
  if (!canAsk || shown.length > LONGEST_INPUT) return 'cannot-ask';
  const risk = effect === 'unknown' ? 'It may be consequential' : 'The page marks it as consequential';
  const question = inputRequired.elicit({
    message: `Run ${inline(tool)} on ${inline(origin)}? ${risk}.\nInput: ${inline(shown)}`,
    requestedSchema: {
      type: 'object',
      properties: { run: { type: 'boolean', title: 'Run it once', default: false } },
      required: ['run'],
    },
  });
  return inputRequired({ inputRequests: { [key]: question } });
}
