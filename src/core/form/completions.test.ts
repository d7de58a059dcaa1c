import { expect, test } from 'vitest';
import { inputModel } from '../schema/model.ts';
import { suggestAt } from './completions.ts';

const post = { properties: { by: { const: 'post' }, street: { type: 'string' } } };
const pickup = { properties: { by: { const: 'pickup' }, store: { enum: [1, 2] } } };
const model = inputModel({ properties: { note: {}, stops: { items: { oneOf: [post, pickup] } } } });

const labelsAt = (text) =>
  suggestAt(model, text.replace('|', ''), text.indexOf('|')).map(({ label }) => label);

test('keys that are not there yet are offered', () => {
  expect(labelsAt('{"note": 1, "|"}')).toEqual(['"stops"']);
});

test('every tag of a union is offered, and a typed tag narrows what follows', () => {
  expect(labelsAt('{"stops": [{"by": "|"}]}')).toEqual(['"post"', '"pickup"']);
  expect(labelsAt('{"stops": [{"by": "pickup", |')).toEqual(['"store"']);
  expect(labelsAt('{"stops": [{"by": "pickup", "store": |}]}')).toEqual(['1', '2']);
});
