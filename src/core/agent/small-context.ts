import { estimateTokenCount } from 'tokenx';
import { formatCount } from '../text/format.ts';
import { type Explanation, SMALL_CONTEXT_ADVICE } from './failure.ts';
import { type Connection, isSelfHosted } from './setup.ts';

/** Ollama's default below 24 GiB of video memory. */
const SMALLEST_CONTEXT = 4096;
/** The estimate is rough, and counts the request's JSON too. */
const SUSPECT_SHARE = 0.6;
/** Each step sends the whole chat, which would be slow to count again and again. */
const SAMPLE_LENGTH = 20_000;

/** Ollama cuts a request down to its context without a word. The only sign is how few tokens it counts. */
export function suspectSmallContext(
  connection: Connection,
  body: string,
  counted: number,
): Explanation | undefined {
  if (!isSelfHosted(connection) || counted === 0) return undefined;
  const sample = body.slice(0, SAMPLE_LENGTH);
  const sent = (estimateTokenCount(sample) * body.length) / sample.length;
  if (sent <= SMALLEST_CONTEXT || counted >= sent * SUSPECT_SHARE) return undefined;
  return {
    title: 'The model may not have seen all of this request.',
    advice: `About ${formatCount(Math.round(sent / 100) * 100)} tokens were sent, and the server counted ${formatCount(counted)}. ${SMALL_CONTEXT_ADVICE}`,
  };
}
