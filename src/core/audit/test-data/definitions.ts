import type { Json, JsonObject } from '../../json/json.ts';
import { TOP, toolWith } from '../../model/test-data/builders.ts';
import type { Tool } from '../../model/tool.ts';
import {
  type Cases,
  frame,
  gives,
  named,
  object,
  type Page,
  says,
  schema,
  takes,
  text,
  tool,
} from './pages.ts';

const CHILD = { ...TOP, documentId: 'child', frameId: 1, label: 'Widget', slot: 'child' };

export const declares = (annotations: JsonObject): Page => tool({ declaration: { annotations, stack: '' } });
const exposed = (entry: string): Page =>
  tool({ declaration: { annotations: {}, exposedTo: [entry], stack: '' } });
const nested = (depth: number): Json => (depth === 0 ? text : object({ inner: nested(depth - 1) }));
const unused = (spare: Json): Page => schema(object({ q: text }, { $defs: { spare } }));
const patterned = (pattern: string, description: string): Page =>
  takes('q', { type: 'string', pattern, description });
export const many = (count: number, parts: Partial<Tool> = {}): Page => ({
  tools: Array.from({ length: count }, (_, index) => toolWith({ name: `t${index}`, ...parts })),
});

export const DEFINITION_CASES: Cases = {
  'no-tools': [
    [{ tools: [] }],
    [
      {},
      { tools: [], ...frame({ access: 'connecting' }) },
      { tools: [], ...frame({ toolsWait: { since: 0, isPending: true } }) },
    ],
  ],
  'registration-rejected': [
    [
      frame({
        rejections: [
          { type: 'rejection', id: 'r', time: 0, toolName: 'a b', error: 'Invalid tool name', stack: '' },
        ],
      }),
    ],
    [frame({ rejections: [] })],
  ],
  'opaque-origin': [[frame({ access: 'opaque-origin' })], [frame({ access: 'policy' })]],
  'legacy-api': [[frame({ hasLegacyApi: true })], [frame({})]],
  'invalid-name': [[named('get hours')], [named('shop.get-hours_2')]],
  'missing-description': [[says(' \n')], [says('营业')]],
  'tool-name-budget': [[named('a'.repeat(31))], [named('a'.repeat(30))]],
  'tool-description-budget': [[says('a'.repeat(501))], [says('🌱'.repeat(500))]],
  'parameter-name-budget': [
    [takes('list', { type: 'array', items: object({ ['a'.repeat(31)]: text }) })],
    [takes('a'.repeat(30))],
  ],
  'parameter-description-budget': [
    [takes('q', { description: 'a'.repeat(151) })],
    [takes('q', { description: 'a'.repeat(150) }), schema({ description: 'a'.repeat(151) })],
  ],
  'schema-malformed': [
    [
      takes('q', { type: 'int' }),
      takes('q', 'string'),
      takes('q', { $ref: '#/none' }),
      takes('q', { pattern: '(' }),
      schema({ type: 'string' }),
      schema([]),
      tool({ outputSchema: { type: 'int' } }),
    ],
    [
      {},
      schema({}),
      takes('q', true),
      tool({ outputSchema: { type: 'string' } }),
      schema(object({ q: { pattern: '(' } }), { kind: 'form' }),
    ],
  ],
  'schema-unconverted': [
    [
      schema({
        def: { type: 'object', shape: { q: { def: { type: 'string' }, type: 'string' } } },
        type: 'object',
      }),
      schema({ _def: { unknownKeys: 'strip', typeName: 'ZodObject' }, _cached: null }),
      schema({ q: { def: { type: 'string' }, type: 'string' } }),
      schema({ query: text }),
    ],
    [
      schema({}),
      schema({ type: 'object' }),
      takes('def'),
      schema(object({ q: text }, { '~standard': { vendor: 'zod' } })),
    ],
  ],
  'provider-refuses': [
    [
      takes('crates', { type: 'array', description: 'Crate numbers' }),
      takes('page[size]'),
      schema(object({ size: { type: 'string', anyOf: [{ const: '' }, { const: 'S' }], enum: ['', 'S'] } }), {
        kind: 'form',
      }),
      schema({ type: 'object', oneOf: [object({ q: text })] }),
      schema({ properties: { q: text } }),
      many(129),
    ],
    [{}, takes('q'), many(128), schema({ type: 'string' }), unused({ type: 'array' })],
  ],
  'definitions-unused': [
    [unused(text), unused({ $ref: '#/$defs/spare' })],
    [
      schema(
        object({ q: { $ref: '#/$defs/a' } }, { $defs: { a: { items: { $ref: '#/$defs/b' } }, b: text } }),
      ),
      schema(
        object({ q: { $ref: '#/definitions/a/properties/b' } }, { definitions: { a: object({ b: text }) } }),
      ),
    ],
  ],
  'required-undefined': [
    [
      schema(object({ query: text }, { required: ['q'] })),
      schema(object({ a: object({ q: text }) }, { required: ['q'] })),
    ],
    [
      schema({ allOf: [object({ q: text })], required: ['q'] }),
      schema(object({ q: text }, { anyOf: [{ required: ['q'] }] })),
      schema({ patternProperties: { '^q': text }, required: ['q'] }),
    ],
  ],
  'default-invalid': [
    [
      takes('n', { type: 'integer', default: '1' }),
      patterned('^[1-12]:[0-5][0-9] (AM|PM)$', "The start time (e.g., '8:30 PM')."),
      patterned('^\\d{5}$', 'A postcode, such as "10115" or "SW1A 1AA".'),
      patterned('^\\d{8}$', 'The day (e.g. 2026-05-01).'),
      schema(object({ n: { $ref: '#/$defs/n', examples: [1, 0] } }, { $defs: { n: { minimum: 1 } } })),
    ],
    [
      takes('n', { type: 'integer', default: 1, examples: [2] }),
      takes('n', { type: 'integer', default: null }),
      patterned('^(1[0-2]|[1-9]):[0-5][0-9] (AM|PM)$', "The start time (e.g., '8:30 PM')."),
      patterned('^[A-Z]{3}$', "A code, e.g. 'Paris' becomes 'PAR'."),
      patterned('^[A-Z]{3}$', 'A code, such as the one on a ticket.'),
      unused({ type: 'integer', default: '1' }),
    ],
  ],
  'parameter-undescribed': [
    [takes('q', { type: 'string' }), takes('q', { enum: ['S', 'M'] }), takes('q', { enum: [1, 2] })],
    [
      takes('size', { enum: ['small', 'extra_large'] }),
      takes('style', { enum: ['Classic', 'BBQ', 'Pesto'] }),
      takes('topping', { enum: ['🍄', '🍍'] }),
      unused(object({ q: { type: 'string' } })),
      schema(object({ q: { $ref: '#/$defs/q' } }, { $defs: { q: text } })),
      takes('q', { anyOf: [text, { type: 'null' }] }),
      takes('kind', { const: 'a' }),
      schema(object({ q: text }, { if: { properties: { q: { minLength: 1 } } } })),
      schema(object({ q: { type: 'string' } }), { kind: 'form' }),
    ],
  ],
  'parameter-untyped': [
    [takes('q', { description: 'Q' })],
    [takes('q', { enum: ['a'] }), takes('q', { anyOf: [text] })],
  ],
  'schema-complex': [
    [takes('q', { oneOf: [text] }), schema(nested(4))],
    [schema(nested(3)), takes('anyOf'), schema(object({ q: { anyOf: [text] } }), { kind: 'form' })],
  ],
  'null-value': [
    [takes('q', { type: ['string', 'null'] }), gives('{"a":[null]}')],
    [takes('null'), gives('{"a":"null"}'), gives('null')],
  ],
  'hint-ignored': [
    [declares({ readOnly: true }), declares({ readOnlyHint: 'false' })],
    [
      declares({ readOnlyHint: true, idempotentHint: true }),
      declares({ destructiveHint: true, consequentialHint: true }),
    ],
  ],
  'hints-conflict': [
    [tool({ annotations: { readOnlyHint: true, consequentialHint: true } })],
    [tool({ annotations: { readOnlyHint: true, consequentialHint: false } })],
  ],
  'duplicate-name': [
    [
      { tools: [toolWith(), toolWith({ frame: CHILD })] },
      { tools: [toolWith(), toolWith({ name: 'getHours' })] },
    ],
    [{ tools: [toolWith({ name: 'zoom_in' }), toolWith({ name: 'zoom_out', frame: CHILD })] }],
  ],
  'too-many-tools': [
    [many(21), many(41)],
    [many(20), many(41, { annotations: { debugging: true } })],
  ],
  'exposed-to-path': [[exposed('https://a.test/app')], [exposed('https://a.test/')]],
};
