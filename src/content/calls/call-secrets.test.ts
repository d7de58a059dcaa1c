import { expect, test } from 'vitest';
import { createJournal } from '../journal.ts';
import { createCallSecrets } from './call-secrets.ts';

test('a call from before the first list gets its declared secrets, and passes them on after Clear', () => {
  const journal = createJournal(() => {});
  const secrets = createCallSecrets(journal);
  const call = (toolName, input) => ({
    type: 'call',
    id: toolName,
    toolName,
    input,
    outcome: { status: 'cancelled' },
  });
  secrets.write(call('login', '{"word":"sesame"}'));
  secrets.noteTool({ name: 'login', inputSchema: '{"properties": {"word": {"format": "password"}}}' });
  secrets.reviseLog();
  expect(journal.log.values()).toMatchObject([{ id: 'login', secrets: ['sesame'] }]);
  journal.clear();
  secrets.write(call('status', '{}'));
  expect(journal.log.values()).toMatchObject([{ id: 'status', secrets: ['sesame'] }]);
});
