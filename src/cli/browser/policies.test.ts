import { expect, test } from 'vitest';
import { policyErrorIn } from './policies.ts';

// As Chromium 156 words them.
test.each([
  ['DevTools remote debugging is disallowed by the system admin.', 'RemoteDebuggingAllowed'],
  [
    'Extensions.loadUnpacked: Loading of unpacked extensions is disabled by the administrator.',
    'ExtensionInstallBlocklist',
  ],
  ['Target.attachToTarget: Not allowed', 'DeveloperToolsAvailability'],
  ['Protocol error (Target.setAutoAttach): Not allowed', 'DeveloperToolsAvailability'],
])('"%s" is put down to %s', (words, policy) => {
  expect(policyErrorIn(words).message).toMatch(new RegExp(`${policy}.*CHROME_PATH`, 's'));
});

test('any other failure is left as it is', () => {
  expect(policyErrorIn('Page.navigate: Not allowed')).toBeUndefined();
});
