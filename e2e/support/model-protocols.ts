import { checkAnthropicTools, checkGeminiTools, checkOpenAiTools } from './model-schema-checks.ts';
import { refuseUnboundThinking, refuseUnsignedCalls, signThinking } from './model-signatures.ts';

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
  thinking?: string;
}

/** What a request told the model, in one shape for all protocols. */
export interface Heard {
  key?: string;
  tools: { name: string; description: string; schema: object }[];
  results: string[];
}

/** OpenAI's results have no flag for an error, so the SDK puts one under a key. */
const unwrapError = (output: string): string =>
  output.startsWith('{"error":') ? JSON.parse(output).error : output;

export interface Protocol {
  label: string;
  path: string;
  events(said: Said, body): object[];
  /** The words with which the real server would answer 400. */
  refuse?(body): string | undefined;
  refuseTools?(tools: Heard['tools']): string | undefined;
  hear(body, headers): Heard;
}

const asText = (input: object | string): string =>
  typeof input === 'string' ? input : JSON.stringify(input);
const inPieces = (input: object | string): string[] => [asText(input).slice(0, 1), asText(input).slice(1)];
const chunk = (delta, finish_reason = null) => ({ choices: [{ index: 0, delta, finish_reason }] });
const bearer = (headers): string | undefined => headers.authorization?.replace('Bearer ', '');

/** Every answer reports 100 tokens in and 7 out. The model is always `scripted`. */
const NATIVE = {
  gemini: {
    label: 'Gemini',
    refuseTools: checkGeminiTools,
    path: '/models/scripted:streamGenerateContent?alt=sse',
    events({ text, calls, isCutOff }) {
      const candidate = (parts, more = {}) => ({
        candidates: [{ content: { role: 'model', parts }, ...more }],
      });
      return [
        ...text.map((piece) => candidate([{ text: piece }])),
        ...calls.map(({ name, input }) =>
          candidate([{ functionCall: { name, args: input }, thoughtSignature: 'signed' }]),
        ),
        {
          ...candidate([], { finishReason: isCutOff ? 'MAX_TOKENS' : 'STOP' }),
          usageMetadata: { promptTokenCount: 100, candidatesTokenCount: 7 },
        },
      ];
    },
    hear: (body, headers) => ({
      key: headers['x-goog-api-key'],
      tools: (body.tools?.[0].functionDeclarations ?? []).map((tool) => ({
        ...tool,
        schema: tool.parametersJsonSchema,
      })),
      results: body.contents
        .flatMap(({ parts }) => parts)
        .flatMap(
          (part) => part.functionResponse?.response.content ?? part.functionResponse?.response.error ?? [],
        ),
    }),
  },
  anthropic: {
    label: 'Anthropic',
    refuseTools: checkAnthropicTools,
    path: '/messages',
    refuse: (body) =>
      refuseUnboundThinking(body, ({ content }) =>
        content.flatMap((part) => (part.type === 'thinking' ? [[part.thinking, part.signature]] : [])),
      ),
    events({ text, calls, isCutOff, thinking }, body) {
      const block = (index, content_block, deltas) => [
        { type: 'content_block_start', index, content_block },
        ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
        { type: 'content_block_stop', index },
      ];
      const first = thinking === undefined ? 0 : 1;
      const stop_reason = isCutOff ? 'max_tokens' : calls.length > 0 ? 'tool_use' : 'end_turn';
      return [
        { type: 'message_start', message: { id: 'message', usage: { input_tokens: 100 } } },
        ...(thinking === undefined
          ? []
          : block(0, { type: 'thinking', thinking: '' }, [
              { type: 'thinking_delta', thinking },
              { type: 'signature_delta', signature: signThinking(body, thinking) },
            ])),
        ...block(
          first,
          { type: 'text', text: '' },
          text.map((piece) => ({ type: 'text_delta', text: piece })),
        ),
        ...calls.flatMap(({ id, name, input }, index) =>
          block(
            first + 1 + index,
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
    refuseTools: checkOpenAiTools,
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
      results: body.input.flatMap((item) =>
        item.type === 'function_call_output' ? unwrapError(item.output) : [],
      ),
    }),
  },
  compatible: {
    label: 'OpenAI-compatible',
    path: '/chat/completions',
    events({ text, calls, isCutOff }) {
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

const { compatible } = NATIVE;

/** With the servers that add something of their own to Chat Completions. */
export const PROTOCOLS = {
  ...NATIVE,
  geminiCompatible: {
    ...compatible,
    refuseTools: checkGeminiTools,
    refuse: (body) =>
      refuseUnsignedCalls(
        body,
        ({ tool_calls }) => tool_calls[0].extra_content?.google.thought_signature === 'signed',
      ),
    // Calls come whole and without an index, and only the first is signed.
    events: ({ text, calls }) => [
      ...text.map((content) => chunk({ content })),
      ...calls.map(({ id, name, input }, index) => {
        const extra_content = index === 0 ? { google: { thought_signature: 'signed' } } : undefined;
        return chunk({
          tool_calls: [{ id, type: 'function', function: { name, arguments: asText(input) }, extra_content }],
        });
      }),
      chunk({}, 'stop'),
    ],
  },
  openRouterGemini: {
    ...compatible,
    refuse: (body) =>
      refuseUnsignedCalls(body, ({ tool_calls, reasoning_details }) =>
        reasoning_details?.some(({ id, data }) => id === tool_calls[0].id && data === 'signed'),
      ),
    events(said) {
      const detail = { format: 'google-gemini-v1', index: 0 };
      return [
        chunk({ reasoning_details: [{ ...detail, type: 'reasoning.text', text: said.thinking }] }),
        chunk({
          reasoning_details: [
            { ...detail, type: 'reasoning.encrypted', id: said.calls[0]?.id, data: 'signed' },
          ],
        }),
        ...compatible.events(said),
      ];
    },
  },
  openRouterClaude: {
    ...compatible,
    refuseTools: checkAnthropicTools,
    refuse: (body) =>
      refuseUnboundThinking(body, ({ reasoning_details = [] }) =>
        reasoning_details.map(({ text, signature }) => [text, signature]),
      ),
    events({ thinking = '', ...said }, body) {
      const detail = { type: 'reasoning.text', format: 'anthropic-claude-v1', index: 0 };
      return [
        ...inPieces(thinking).map((text) =>
          chunk({ reasoning: text, reasoning_details: [{ ...detail, text, signature: '' }] }),
        ),
        chunk({ reasoning_details: [{ ...detail, signature: signThinking(body, thinking) }] }),
        ...compatible.events(said),
      ];
    },
  },
} satisfies Record<string, Protocol>;

export type ProtocolName = keyof typeof PROTOCOLS;
