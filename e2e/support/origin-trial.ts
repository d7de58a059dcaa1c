import { createHash, createPrivateKey, createPublicKey, sign } from 'node:crypto';

const PKCS8_ED25519_PREFIX = Buffer.from('302e020100300506032b657004220420', 'hex');
const seed = createHash('sha256').update('a key for tests only').digest();
const privateKey = createPrivateKey({
  key: Buffer.concat([PKCS8_ED25519_PREFIX, seed]),
  format: 'der',
  type: 'pkcs8',
});
const publicKey = createPublicKey(privateKey).export({ format: 'der', type: 'spki' }).subarray(-32);

/** Makes a browser accept the tokens of `trialToken` in place of Google's. */
export const TRIAL_KEY_ARG = `--origin-trial-public-key=${publicKey.toString('base64')}`;

/** Version 3: the version, a signature, the payload's length, and the payload. */
export function trialToken(origin: string): string {
  const expiry = Math.floor(Date.now() / 1000) + 86_400;
  const payload = Buffer.from(JSON.stringify({ origin, feature: 'WebMCP', expiry }));
  const version = Buffer.from([3]);
  const length = Buffer.alloc(4);
  length.writeUInt32BE(payload.length);
  const signature = sign(null, Buffer.concat([version, length, payload]), privateKey);
  return Buffer.concat([version, signature, length, payload]).toString('base64');
}
