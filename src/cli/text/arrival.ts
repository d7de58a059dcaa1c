import { reportedAddress } from '../../core/check/report.ts';
import { looksLikeSignIn } from '../../core/check/sign-in.ts';
import { maskText } from '../../core/secrets/secrets.ts';
import { type Secrets, secretValuesOf } from '../../core/suites/fill.ts';
import type { PageStatus } from '../../protocol/headless.ts';
import type { HeadlessTab } from '../browser/headless-tab.ts';
import { inline } from './log-text.ts';

/** An address as it may be shown. */
export const shownAddress = (url: string, secrets: Secrets): string =>
  maskText(reportedAddress(url), secretValuesOf(secrets));

/** Says so if the tab is not where it was sent, which is the usual reason for tools that are not the expected ones. */
export async function remarksOnArrival(
  tab: HeadlessTab,
  url: string,
  { address, isFrozen }: PageStatus,
  secrets: Secrets,
): Promise<string[]> {
  const [asked, reached] = [shownAddress(url, secrets), shownAddress(address, secrets)];
  const isSignIn = looksLikeSignIn(url, address, isFrozen ? undefined : await tab.outline());
  return [
    ...(asked === reached ? [] : [`The address led to ${inline(reached)}`]),
    ...(isSignIn ? ['This looks like a sign-in page. To get behind it, start with --storage-state.'] : []),
  ];
}
