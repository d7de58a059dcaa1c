import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { INSECURE_HOST } from './site.ts';

export type Dock = 'undocked' | 'bottom' | 'right';

/** Keeps a test's browser on this machine: only loopback names resolve. */
export const OFFLINE_ARGS = [
  `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
  '--no-proxy-server',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

export async function writePreferences(profile: string, dock: Dock): Promise<void> {
  const preferences = {
    devtools: { preferences: { currentDockState: JSON.stringify(dock) } },
    // Without developer mode, chrome.runtime.reload() leaves an unpacked extension disabled.
    extensions: { ui: { developer_mode: true } },
  };
  await mkdir(path.join(profile, 'Default'));
  await writeFile(path.join(profile, 'Default', 'Preferences'), JSON.stringify(preferences));
}
