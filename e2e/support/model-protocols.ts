export interface ScriptedCall {
  name: string;
  /** A string is sent as it is, where the protocol carries input as text. */
  input?: object | string;
  id?: string;
}

export interface Said {
  text: string[];
  calls: Required<ScriptedCall>[];
  isCutOff: boolean;
}

/** What a request told the model, in one shape for all protocols. */
export interface Heard {
  key?: string;
  tools: { name: string; description: string; schema: object }[];
  results: string[];
}

interface Protocol {
  label: string;
  path: string;
  events(said: Said): object[];
  hear(body, headers): Heard;
}

const asText = (input: object | string): string =>
  typeof input === 'string' ? input : JSON.stringify(input);
const inPieces = (input: object | string): string[] => [asText(input).slice(0, 1), asText(input).slice(1)];
const bearer = (headers): string | undefined => headers.authorization?.replace('Bearer ', '');

/** Every answer reports 100 tokens in and 7 out. The model is always `scripted`. */
export const PROTOCOLS = {
  gemini: {
    label: 'Gemini',
    path: '/models/scripted:streamGenerateContent?alt=sse',
    events({ text, calls, isCutOff }) {
      const chunk = (parts, more = {}) => ({ candidates: [{ content: { role: 'model', parts }, ...more }] });
      return [
        ...text.map((piece) => chunk([{ text: piece }])),
        ...calls.map(({ name, input }) =>
          chunk([{ functionCall: { name, args: input }, thoughtSignature: 'signed' }]),
        ),
        {
          ...chunk([], { finishReason: isCutOff ? 'MAX_TOKENS' : 'STOP' }),
          usageMetadata: { promptTokenCount: 100, candidatesTokenCount: 7 },
        },
      ];
    },
    hear: (body, headers) => ({
      key: headers['x-goog-api-key'],
      tools: (body.tools?.[0].functionDeclarations ?? []).map((tool) => ({
        ...tool,
        schema: tool.parameters,
      })),
      results: body.contents
        .flatMap(({ parts }) => parts)
        .flatMap((part) => part.functionResponse?.response.content ?? []),
    }),
  },
  anthropic: {
    label: 'Anthropic',
    path: '/messages',
    events({ text, calls, isCutOff }) {
      const block = (index, content_block, deltas) => [
        { type: 'content_block_start', index, content_block },
        ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
        { type: 'content_block_stop', index },
      ];
      const stop_reason = isCutOff ? 'max_tokens' : calls.length > 0 ? 'tool_use' : 'end_turn';
      return [
        { type: 'message_start', message: { id: 'message', usage: { input_tokens: 100 } } },
        ...block(
          0,
          { type: 'text', text: '' },
          text.map((piece) => ({ type: 'text_delta', text: piece })),
        ),
        ...calls.flatMap(({ id, name, input }, index) =>
          block(
            index + 1,
            { type: 'tool_use', id, name, input: {} },
            inPieces(input).map((partial_json) => ({ type: 'input_json_delta', partial_json })),
          ),
        ),
        { type: 'message_delta', delta: { stop_reason }, usage: { output_tokens: 7 } },
        { type: 'message_stop' },
      ];
    },
    hear: (body, headers) => ({
      key: headers['x-api-key'],
      tools: (body.tools ?? []).map((tool) => ({ ...tool, schema: tool.input_schema })),
      results: body.messages
        .flatMap(({ content }) => content)
        .flatMap((part) => (part.type === 'tool_result' ? part.content : [])),
    }),
  },
  openai: {
    label: 'OpenAI',
    path: '/responses',
    events({ text, calls, isCutOff }) {
      const output = (output_index, item, between = []) => [
        { type: 'response.output_item.added', output_index, item },
        ...between,
        { type: 'response.output_item.done', output_index, item: { ...item, status: 'completed' } },
      ];
      const usage = { input_tokens: 100, output_tokens: 7 };
      return [
        { type: 'response.created', response: { id: 'response', created_at: 1, model: 'scripted' } },
        ...output(
          0,
          { type: 'message', id: 'message' },
          text.map((delta) => ({ type: 'response.output_text.delta', item_id: 'message', delta })),
        ),
        ...calls.flatMap(({ id, name, input }, index) =>
          output(index + 1, {
            type: 'function_call',
            id: `item_${id}`,
            call_id: id,
            name,
            arguments: asText(input),
          }),
        ),
        isCutOff
          ? {
              type: 'response.incomplete',
              response: { usage, incomplete_details: { reason: 'max_output_tokens' } },
            }
          : { type: 'response.completed', response: { usage } },
      ];
    },
    hear: (body, headers) => ({
      key: bearer(headers),
      tools: (body.tools ?? []).map((tool) => ({ ...tool, schema: tool.parameters })),
      results: body.input.flatMap((item) => (item.type === 'function_call_output' ? item.output : [])),
    }),
  },
  compatible: {
    label: 'OpenAI-compatible',
    path: '/chat/completions',
    events({ text, calls, isCutOff }) {
      const chunk = (delta, finish_reason = null) => ({ choices: [{ index: 0, delta, finish_reason }] });
      return [
        ...text.map((content) => chunk({ content })),
        ...calls.flatMap(({ id, name, input }, index) => [
          chunk({ tool_calls: [{ index, id, type: 'function', function: { name, arguments: '' } }] }),
          ...inPieces(input).map((piece) =>
            chunk({ tool_calls: [{ index, function: { arguments: piece } }] }),
          ),
        ]),
        {
          ...chunk({}, isCutOff ? 'length' : calls.length > 0 ? 'tool_calls' : 'stop'),
          usage: { prompt_tokens: 100, completion_tokens: 7 },
        },
      ];
    },
    hear: (body, headers) => ({
      key: bearer(headers),
      tools: (body.tools ?? []).map(({ function: tool }) => ({ ...tool, schema: tool.parameters })),
      results: body.messages.flatMap((message) => (message.role === 'tool' ? message.content : [])),
    }),
  },
} satisfies Record<string, Protocol>;

export type ProtocolName = keyof typeof PROTOCOLS;
