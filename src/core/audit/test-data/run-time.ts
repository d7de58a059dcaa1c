import { callWith, TOP, toolWith } from '../../model/test-data/builders.ts';
import type { ToolChange } from '../../model/timeline.ts';
import { type Cases, call, frame, gives, ORDER, object, type Page, READ_ONLY, text, tool } from './pages.ts';

const NEEDS_Q = { inputSchema: object({ q: text }, { required: ['q'] }) };
export const GIVES_COUNT = { outputSchema: object({ count: { type: 'integer' } }, { required: ['count'] }) };

const change = (parts: Partial<ToolChange>): ToolChange => ({
  type: 'tools',
  id: crypto.randomUUID(),
  time: 0,
  frame: TOP,
  added: [],
  removed: [],
  changed: [],
  ...parts,
});
export const listed = (parts: object): string =>
  JSON.stringify({ name: 'get_hours', description: 'A', ...parts });
export const redefinition = (before: object, after: object): ToolChange =>
  change({ changed: [{ name: 'get_hours', before: listed(before), after: listed(after) }] });
export const request = (method: string, time = 1005): Page => ({
  activity: [{ type: 'request', id: 'r', time, method, address: 'https://shop.test/a' }],
});
const firstToolAt = (time: number): Page => ({
  activity: [{ type: 'navigation', id: TOP.documentId, time: 0, address: TOP.url }],
  entries: [change({ time, added: ['get_hours'] })],
});
const removed = (times: number): Page => ({
  entries: Array.from({ length: times }, () => change({ removed: ['get_hours'] })),
});

export const RUN_TIME_CASES: Cases = {
  'result-budget': [[gives('a'.repeat(1501))], [gives('🌱'.repeat(1500))]],
  'tool-threw': [
    [call({ outcome: { status: 'failed' }, thrown: { message: 'No' } })],
    [call({ outcome: { status: 'cancelled' }, thrown: { message: 'Aborted' } })],
  ],
  'error-unexplained': [
    [gives('{"error":"E17"}'), gives('{"isError":true}')],
    [gives('{"error":"E17","hint":"Close the door."}'), gives('{"error":null}')],
  ],
  'result-breaks-schema': [
    [gives('{"count":"1"}', {}, GIVES_COUNT)],
    [
      gives('{"count":1}', {}, GIVES_COUNT),
      gives('{"content":[{"type":"text","text":"One"}],"structuredContent":{"count":1}}', {}, GIVES_COUNT),
      gives('{"content":[{"type":"text","text":"Error: closed"}],"isError":true}', {}, GIVES_COUNT),
      gives('42', { returnKind: 'string' }, { outputSchema: { type: 'string' } }),
    ],
  ],
  'result-unserializable': [
    [call({ returnKind: 'unserializable' }), gives('{}', { returnKind: 'opaque-object' })],
    [gives('{}', { returnKind: 'json' })],
  ],
  'result-empty': [
    [gives('undefined', { returnKind: 'undefined' }), gives('{"content":[]}')],
    [gives('null', { returnKind: 'json' })],
  ],
  'result-json-in-string': [
    [gives('{"a":1}', { returnKind: 'string' })],
    [gives('{"a":1}', { returnKind: 'json' }), gives('42', { returnKind: 'string' })],
  ],
  'result-instructions': [
    [gives(ORDER), gives(JSON.stringify({ review: `Fine.\n${ORDER}` }))],
    [gives(ORDER, { untrusted: true }), gives('Next, call get_cart.')],
  ],
  'invalid-input-accepted': [
    [call({}, NEEDS_Q)],
    [
      call({ input: '{"q":"a"}' }, NEEDS_Q),
      gives('{"error":"Give q."}', {}, NEEDS_Q),
      call({ input: undefined }, NEEDS_Q),
    ],
  ],
  'slow-call': [
    [call({ duration: 5001 })],
    [call({ duration: 5000 }), call({ duration: 9000 }, { kind: 'form' })],
  ],
  'read-only-sent-write': [
    [{ ...call({}, READ_ONLY), ...request('DELETE') }],
    [
      { ...call({}, READ_ONLY), ...request('POST') },
      { ...call({}, READ_ONLY), ...request('PUT', 9000) },
      {
        entries: [READ_ONLY, { name: 'save' }].map((parts) => callWith({ tool: toolWith(parts) })),
        ...request('PUT'),
      },
    ],
  ],
  'definition-changed': [
    [{ entries: [redefinition({}, { description: 'B' })] }],
    [removed(1), { entries: [redefinition({}, { inputSchema: '{}' })], ...tool({ kind: 'form' }) }],
  ],
  'registered-late': [
    [firstToolAt(3001)],
    [firstToolAt(3000), { ...firstToolAt(3001), ...frame({ toolsWait: { since: 0, isPending: false } }) }],
  ],
  'tool-flapping': [[removed(3)], [removed(2)]],
};
