import { expect, test } from 'vitest';
import { returned } from './call.ts';
import { exportTimeline } from './export-timeline.ts';

const call = (input, result) => ({
  type: 'call',
  time: 0,
  frame: {},
  input: JSON.stringify(input),
  outcome: returned(result),
});

test('a secret is masked even when the call that sent it is not exported', () => {
  const allCalls = [call({ password: 'correct horse' }, 'ok'), call({}, 'grower:correct horse')];
  const exported = exportTimeline(
    { entries: allCalls.slice(1), activity: [], dropped: 0 },
    { includeSecrets: false, allCalls },
  );
  expect(JSON.parse(exported).entries).toMatchObject([{ outcome: { text: 'grower:[masked]' } }]);
});
