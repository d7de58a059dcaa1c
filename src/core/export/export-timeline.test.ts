import { expect, test } from 'vitest';
import { returned } from '../model/call.ts';
import { secretsOfCalls } from '../secrets/secrets.ts';
import { exportTimeline } from './export-timeline.ts';

const call = (input, result) => ({
  type: 'call',
  time: 0,
  frame: { label: 'Top page' },
  input: JSON.stringify(input),
  outcome: returned(result),
});

test('a secret is masked even when the call that sent it is not exported', () => {
  const allCalls = [call({ password: 'correct horse' }, 'ok'), call({}, 'grower:correct horse')];
  const exported = exportTimeline(
    { entries: allCalls.slice(1), activity: [], dropped: 0 },
    { known: secretsOfCalls(allCalls) },
  );
  expect(JSON.parse(exported).entries).toMatchObject([{ outcome: { text: 'grower:[masked]' } }]);
});

test("a frame's label and a stack's queries give no secret away", () => {
  const failed = {
    ...call({ password: 'correct horse' }, ''),
    frame: { label: 'login for correct horse' },
    thrown: { message: 'No', stack: 'at run (https://a.test/app?q=(a)&sid=private:3:9)' },
  };
  const exported = exportTimeline(
    { entries: [failed], activity: [], dropped: 0 },
    { known: secretsOfCalls([failed]) },
  );
  expect(JSON.parse(exported).entries).toMatchObject([
    { frame: 'login for [masked]', thrown: { stack: 'at run (https://a.test/app:3:9)' } },
  ]);
});
