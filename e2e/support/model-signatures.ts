import { createHash } from 'node:crypto';

/** As Claude signs its thinking: together with the instructions, the tools and every earlier message. */
export function signThinking(
  { system, tools, messages },
  thinking: string,
  position = messages.length,
): string {
  const signed = JSON.stringify([system, tools, messages.slice(0, position), thinking]);
  return createHash('sha256').update(signed).digest('base64');
}

/** `blocksOf` gives a message's thinking as pairs of text and signature. */
export function refuseUnboundThinking(body, blocksOf): string | undefined {
  const position = body.messages.findIndex((message, index) =>
    blocksOf(message).some(([text, signature]) => signature !== signThinking(body, text, index)),
  );
  if (position < 0) return undefined;
  return `messages.${position}.content.0: Invalid \`signature\` in \`thinking\` block. The block is bound to a different conversation.`;
}

/** Gemini wants the signature back with each of its calls since the user last spoke. */
export function refuseUnsignedCalls({ messages }, isSigned): string | undefined {
  const turn = messages.slice(messages.findLastIndex(({ role }) => role === 'user'));
  if (turn.every((message) => !message.tool_calls || isSigned(message))) return undefined;
  return 'Function call is missing a thought_signature in functionCall parts.';
}
