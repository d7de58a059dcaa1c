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

/**
 * This replaces Playwright's list, which also turns off storage partitioning and so would hide
 * faults. The omnibox's preloaded pages take a third of a short test's processor time.
 */
export const TEST_BROWSER_ARGS = [
  ...OFFLINE_ARGS,
  '--window-size=1400,900',
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch,LensOverlay',
];

/** An emulated GPU and the browser's own animations cost processor time, and no test looks at them. */
export const PLAIN_DRAWING_ARGS = [
  '--disable-gpu',
  '--disable-software-rasterizer',
  '--force-prefers-reduced-motion',
  '--wm-window-animations-disabled',
  '--animation-duration-scale=0',
];

/** Chromium's own memory checks, and the renderer that it keeps in reserve, take a fifth of a test's processor time. */
export const FRUGAL_ARGS = [
  ...PLAIN_DRAWING_ARGS,
  '--disable-features=PartitionAllocBackupRefPtr,PartitionAllocMemoryReclaimer,PartitionAllocSchedulerLoopQuarantine,GwpAsanMalloc,GwpAsanPartitionAlloc,SpareRendererForSitePerProcess',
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
