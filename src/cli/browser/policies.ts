import { UserError } from '../user-error.ts';

const OTHER_BROWSER =
  'Ask your administrator to allow it, or set CHROME_PATH to a browser that you may develop with, such as Chromium or Chrome for Testing.';

/** What the browser says under each policy that stands in the way. */
const POLICIES = [
  {
    sign: /remote debugging is disallowed/,
    cause: 'The policy RemoteDebuggingAllowed forbids controlling this browser.',
    byHand: true,
  },
  {
    sign: /unpacked extensions is disabled by the administrator/,
    cause: 'The policy ExtensionInstallBlocklist forbids loading unpacked extensions in this browser.',
  },
  {
    sign: /Target\.(?:attachToTarget|attachToBrowserTarget|setAutoAttach)\)?: Not allowed/,
    cause: 'The policy DeveloperToolsAvailability forbids developer tools in this browser.',
  },
];

/** The error to show if the browser's own words, from its log or from a reply, point to a policy. */
export function policyErrorIn(text: string): UserError | undefined {
  const policy = POLICIES.find(({ sign }) => sign.test(text));
  if (!policy) return undefined;
  const byHand = policy.byHand
    ? ' The panels also work without this command: load dist on chrome://extensions.'
    : '';
  return new UserError(`${policy.cause} See chrome://policy.\n${OTHER_BROWSER}${byHand}`);
}

/** For `catch`: throws the policy's error in place of one that it caused. */
export function rethrowAsPolicy(error: Error): never {
  throw policyErrorIn(error.message) ?? error;
}
