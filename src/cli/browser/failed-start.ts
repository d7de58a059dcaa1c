import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { UserError } from '../user-error.ts';
import { startPersonalBrowser } from './personal-browser.ts';
import { policyErrorIn } from './policies.ts';

async function attachToBlankTab(profile: string, args: string[]): Promise<void> {
  const { pipe, close, exited } = await startPersonalBrowser(profile, ['--headless', ...args]);
  try {
    const { targetId } = await pipe.send('Target.createTarget', { url: 'about:blank' });
    await pipe.send('Target.attachToTarget', { targetId, flatten: true });
  } finally {
    close();
    await exited();
  }
}

/** Where developer tools are forbidden Playwright only times out. The browser says why to one who asks for a tab. */
async function askForPolicy(args: string[]): Promise<UserError | undefined> {
  const profile = await mkdtemp(path.join(tmpdir(), 'webmcp-inspector-'));
  return attachToBlankTab(profile, args)
    .then(
      () => undefined,
      (error: Error) => policyErrorIn(error.message),
    )
    .finally(() => rm(profile, { recursive: true, force: true, maxRetries: 5 }));
}

/** Throws the error of the policy that stopped Playwright's launch, or else Playwright's own. */
export async function explainFailedStart(error: Error, args: string[]): Promise<never> {
  const inLog = policyErrorIn(error.message);
  throw inLog ?? (error.name === 'TimeoutError' ? await askForPolicy(args) : undefined) ?? error;
}
