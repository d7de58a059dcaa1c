import { createHash } from 'node:crypto';

/**
 * Chromium makes an extension's id from its manifest's `key`, and from its folder's path where there is none.
 * It never uses the key as a key, so any bytes will do, and a path's own bytes give that path's id.
 */
export function idOfKey(key: Buffer): string {
  const hex = createHash('sha256').update(key).digest('hex').slice(0, 32);
  return hex.replace(/./g, (digit) => String.fromCharCode(97 + Number.parseInt(digit, 16)));
}

export function keyOfPath(folder: string, platform = process.platform): Buffer {
  if (platform !== 'win32') return Buffer.from(folder);
  return Buffer.from(
    folder.replace(/^[a-z]:/, (drive) => drive.toUpperCase()),
    'utf16le',
  );
}

/** Never to change: every profile's suites are stored under the id that it gives. */
export const PROFILE_KEY = Buffer.from('webmcp-inspector launcher');
