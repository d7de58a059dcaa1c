import { expect, test, vi } from 'vitest';
import { consoleSnippet } from '../core/export/export-timeline.ts';
import { callWith, toolWith } from '../core/model/test-data/builders.ts';
import { createAdapter } from './adapter.ts';

const AsyncFunction = (async () => {}).constructor;

test.each([
  ['object schemas', {}, {}, { n: 1 }],
  ['text schemas', {}, '{}', '{"n":1}'],
  ['a known mark', { __isWebMCPPolyfill: true }, {}, '{"n":1}'],
])(
  'a polyfill with %s gets the same from Run and from the snippet',
  async (_, marks, inputSchema, wanted) => {
    vi.stubGlobal('window', globalThis);
    const sent = [];
    const modelContext = {
      ...marks,
      getTools: async () => [{ name: 'get_hours', inputSchema }],
      executeTool: async (_tool, input) => sent.push(input),
    };
    const adapter = createAdapter(modelContext, false);
    await adapter.list();
    await adapter.call('get_hours', '{"n":1}');
    const call = callWith({ input: '{"n":1}', tool: toolWith({ reporter: 'polyfill' }) });
    await AsyncFunction('document', consoleSnippet(call, { includeSecrets: true }))({ modelContext });
    expect(sent).toEqual([wanted, wanted]);
  },
);
