import { existsSync } from 'node:fs';
import { cp, mkdir, readdir, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { parseJson } from '../../core/json/json.ts';
import type { DevtoolsPipe } from '../browser/devtools-pipe.ts';
import { assertBuilt, loadExtension } from '../browser/extension.ts';
import { EXTENSION_DIR } from '../paths.ts';
import { until } from '../until.ts';
import { idOfKey, keyOfPath, PROFILE_KEY } from './extension-id.ts';

const TRANSFER_PAGE = 'src/headless/transfer.html';
/** Chromium's flag for an extension that was loaded over the DevTools protocol, as only this command does here. */
const LOADED_BY_PROTOCOL = 1 << 15;

const ownFolder = (profile: string, ...parts: string[]): string =>
  path.join(profile, 'webmcp-inspector', ...parts);

async function copyExtension(folder: string, toManifest: (manifest: object) => object): Promise<string> {
  assertBuilt(EXTENSION_DIR);
  await rm(folder, { recursive: true, force: true });
  await cp(EXTENSION_DIR, folder, { recursive: true, dereference: true });
  const file = path.join(folder, 'manifest.json');
  await writeFile(file, JSON.stringify(toManifest(JSON.parse(await readFile(file, 'utf8')))));
  return folder;
}

/** A copy with an id of its own, so that the profile finds its data wherever the package lies. */
export function installInProfile(profile: string): Promise<string> {
  const key = PROFILE_KEY.toString('base64');
  return copyExtension(ownFolder(profile, 'extension'), (manifest) => ({ ...manifest, key }));
}

async function lastLoadedFolders(profile: string): Promise<string[]> {
  const files = ['Preferences', 'Secure Preferences'].map((name) => path.join(profile, 'Default', name));
  const texts = await Promise.all(files.map((file) => readFile(file, 'utf8').catch(() => '')));
  return texts.flatMap((text) => {
    const preferences = parseJson(text) as
      | { extensions?: { settings?: Record<string, { path: string; creation_flags: number }> } }
      | undefined;
    return Object.values(preferences?.extensions?.settings ?? {})
      .filter(
        (setting) =>
          setting.creation_flags & LOADED_BY_PROTOCOL && setting.path !== ownFolder(profile, 'extension'),
      )
      .map((setting) => setting.path);
  });
}

/** The extensions that have a database here, as ours has once a panel has looked for suites. */
async function idsWithDatabase(profile: string): Promise<string[]> {
  const names = await readdir(path.join(profile, 'Default', 'IndexedDB')).catch(() => []);
  return names.flatMap((name) => /^chrome-extension_([a-p]{32})_0/.exec(name)?.[1] ?? []);
}

/**
 * The keys of the ids that version 0.1.0 ran under in this profile, and whose data has not been taken over yet. It
 * must be called before the browser starts, which forgets the folder that it last loaded.
 */
export async function findEarlierCopies(profile: string, packageFolders: string[]): Promise<Buffer[]> {
  const withData = await idsWithDatabase(profile);
  const folders = [
    await realpath(EXTENSION_DIR).catch(() => EXTENSION_DIR),
    ...packageFolders.map((folder) => path.resolve(folder, 'dist')),
  ];
  const keys = [
    ...(await lastLoadedFolders(profile)).map((folder) => keyOfPath(folder)),
    ...folders.map((folder) => keyOfPath(folder)).filter((key) => withData.includes(idOfKey(key))),
  ];
  const byId = new Map(keys.map((key) => [idOfKey(key), key]));
  return [...byId].flatMap(([id, key]) => (existsSync(ownFolder(profile, 'adopted', id)) ? [] : [key]));
}

async function onTransferPage(pipe: DevtoolsPipe, extensionId: string, expression: string): Promise<string> {
  const url = `chrome-extension://${extensionId}/${TRANSFER_PAGE}`;
  const { targetId } = await pipe.send('Target.createTarget', { url, hidden: true, background: true });
  const page = pipe.session(
    (await pipe.send('Target.attachToTarget', { targetId, flatten: true })).sessionId,
  );
  const evaluate = async (code: string): Promise<unknown> => {
    const { result, exceptionDetails } = await page.send('Runtime.evaluate', {
      expression: code,
      awaitPromise: true,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
    return result.value;
  };
  try {
    await until("the extension's page", () => evaluate("'webmcpTransfer' in globalThis"));
    return String(await evaluate(expression));
  } finally {
    await pipe.send('Target.closeTarget', { targetId });
  }
}

/** Adds what an earlier id stored to the profile's own extension. The earlier data stays where it is. */
export async function adoptEarlierCopy(
  pipe: DevtoolsPipe,
  profile: string,
  key: Buffer,
  extensionId: string,
): Promise<void> {
  const reader = {
    manifest_version: 3,
    name: 'WebMCP Inspector (earlier data)',
    version: '1',
    key: key.toString('base64'),
  };
  const earlierId = await loadExtension(
    pipe,
    await copyExtension(ownFolder(profile, 'earlier', idOfKey(key)), () => reader),
  );
  const stored = await onTransferPage(pipe, earlierId, 'webmcpTransfer.read()');
  await onTransferPage(pipe, extensionId, `webmcpTransfer.add(${JSON.stringify(stored)})`);
  await mkdir(ownFolder(profile, 'adopted'), { recursive: true });
  await writeFile(ownFolder(profile, 'adopted', earlierId), '');
  await rm(ownFolder(profile, 'earlier'), { recursive: true });
}
