import { expect, test } from 'vitest';
import { returned } from '../core/model/call.ts';
import { createFakeTab } from '../state/session/test-data/fake-tab.ts';
import { createHeadlessApi } from './api.ts';

const BUY = { name: 'buy', annotations: { consequentialHint: true } };
const buy = (allowed) => ({ tool: 'buy', input: {}, allowed, secrets: {} });

async function start() {
  const tab = createFakeTab();
  const api = createHeadlessApi(tab);
  const page = tab.load([BUY]);
  page.onCall = () => returned('bought');
  await api.arrive({});
  return { tab, api, page };
}

test('what one request allows does not approve the next, even if both are sent at once', async () => {
  const { api, page } = await start();
  const answers = await Promise.all([api.call(buy([])), api.call(buy([{ tool: 'buy' }])), api.call(buy([]))]);
  expect(answers.map(({ status }) => status)).toEqual(['declined', 'sent', 'declined']);
  expect(page.calls).toHaveLength(1);
});

test('a bare name allows the site as it was opened, and not one that the page goes to', async () => {
  const { tab, api } = await start();
  tab.load([BUY], 'https://other.test/').onCall = () => returned('bought');
  expect((await api.call(buy([{ tool: 'buy' }]))).status).toBe('declined');
  expect((await api.call(buy([{ tool: 'buy', origin: 'https://other.test' }]))).status).toBe('sent');
});

test('a call follows a tool that was registered anew, but a yes does not follow a new definition', async () => {
  const { api, page } = await start();
  const renewOnce = (tool) => {
    page.onCall = () => {
      page.onCall = () => returned('bought');
      page.register(tool);
      return { status: 'refused', reason: 'The tool has changed.' };
    };
  };
  const { subject: agreedTo } = await api.call(buy([]));
  renewOnce(BUY);
  expect(await api.call({ ...buy([]), agreedTo })).toMatchObject({ call: { verdict: 'succeeded' } });
  expect((await api.call(buy([]))).status).toBe('declined');
  renewOnce({ ...BUY, description: 'Buys everything.' });
  expect((await api.call({ ...buy([]), agreedTo })).status).toBe('declined');
  expect(page.calls).toHaveLength(3);
});

test('a form that waits for a person is answered at once, and does not hold up the next request', async () => {
  const { api, page } = await start();
  page.onCall = () => ({ status: 'waiting' });
  expect(await api.call(buy([{ tool: 'buy' }]))).toMatchObject({ call: { outcome: { status: 'waiting' } } });
  expect(await api.call({ ...buy([]), tool: 'bye' })).toMatchObject({ status: 'not-found' });
  expect(page.commands.filter(({ type }) => type === 'cancel')).toEqual([]);
});

test('an audit waits for a document that has only just arrived', async () => {
  const { api, page } = await start();
  page.send({ type: 'status', status: { access: 'connecting' } });
  const audit = api.audit({ mutedRules: [], secrets: {} });
  await new Promise((resolve) => setImmediate(resolve));
  page.send({ type: 'status', status: { access: 'ready' } });
  expect((await audit).notInspected.filter(({ blocksPass }) => blocksPass)).toEqual([]);
});
