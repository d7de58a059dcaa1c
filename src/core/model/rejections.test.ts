import { expect, test } from 'vitest';
import { registrationRejected } from '../audit/rules/registration-rejected.ts';
import { explainRejection } from './rejections.ts';
import { frameWith } from './test-data/builders.ts';

const PREFIX = "TypeError: Failed to execute 'registerTool' on 'ModelContext': ";
const unreadable = (key) => `${PREFIX}Failed to read the '${key}' property from 'ModelContextTool'.`;

test.each([
  ['cart/add', 'InvalidStateError: Invalid tool name', /not allowed.*cart_add/],
  ['a'.repeat(129), 'InvalidStateError: Invalid tool name', /too long.*128/],
  ['', unreadable('name'), /no name/],
  ['save', 'InvalidStateError: Duplicate tool name', /already taken.*abort/],
  ['get_schema', 'Error: Tool already registered: get_schema', /already taken/],
  ['save', 'InvalidStateError: Description is required', /no description/],
  ['save', unreadable('execute'), /no execute function/],
  ['save', unreadable('inputSchema'), /plain object/],
  ['save', 'TypeError: Converting circular structure to JSON', /cycles/],
  ['save', unreadable('signal'), /controller\.signal/],
  ['save', 'SecurityError: Only secure origins are allowed in the exposedTo list.', /each origin in full/],
  [
    'save',
    'NotAllowedError: Access to the feature "tools" is disallowed by permissions policy.',
    /allow="tools"/,
  ],
  ['save', `${PREFIX}Something new.`, /^registerTool\(\) failed/],
])('the rejection of %s with %s has its own cause and remedy', (toolName, error, advice) => {
  expect(explainRejection({ toolName, error })).toMatch(advice);
});

test('repeats of one rejection are one finding, which counts them', () => {
  const repeat = { toolName: 'save', error: 'Duplicate tool name', stack: '' };
  const rejections = [...Array(5).fill(repeat), { ...repeat, error: 'Description is required' }];
  expect(registrationRejected.page({ frames: [frameWith({ rejections })] })).toMatchObject([
    { message: expect.stringContaining('already taken'), figure: '5 times' },
    { message: expect.stringContaining('no description'), figure: undefined },
  ]);
});
