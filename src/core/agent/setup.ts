import * as v from 'valibot';
import { PROVIDERS, type Provider } from '../providers/providers.ts';

const MAX_STEP_LIMIT = 100;

const ProviderName = v.picklist(Object.keys(PROVIDERS) as Provider[]);
const Connection = v.object({
  provider: ProviderName,
  address: v.string(),
  model: v.string(),
  /** Entered for `address`, and never sent anywhere else. */
  key: v.string(),
  keepsKey: v.boolean(),
});
const Setup = v.object({
  version: v.literal(1),
  stepLimit: v.number(),
  /** At most one for each provider. The first is in use. */
  connections: v.array(Connection),
});
export type Connection = v.InferOutput<typeof Connection>;
export type Setup = v.InferOutput<typeof Setup>;

/** What the set-up is stored under. */
export const SETUP_KEY = 'agent-setup';

export const NO_SETUP: Setup = { version: 1, stepLimit: 10, connections: [] };

/** Undefined for anything that this version did not write. */
export function readSetup(stored: unknown): Setup | undefined {
  return v.is(Setup, stored) ? stored : undefined;
}

/** The setup without the keys that the user did not ask to keep, for writing to disk. */
export function withoutUnsavedKeys(setup: Setup): Setup {
  const connections = setup.connections.map((each) => (each.keepsKey ? each : { ...each, key: '' }));
  return { ...setup, connections };
}

export function lacksKey({ provider, key }: Connection): boolean {
  return provider !== 'compatible' && key === '';
}

export function hostOf({ address }: Connection): string {
  return URL.parse(address)?.host ?? address;
}

export function isUnencrypted({ address }: Connection): boolean {
  const url = URL.parse(address);
  return url?.protocol === 'http:' && !/^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname);
}

/** Ollama and its kind, which speak plain HTTP. */
export function isSelfHosted({ provider, address }: Connection): boolean {
  return provider === 'compatible' && address.startsWith('http:');
}

export function isAtOllamaPort({ address }: Connection): boolean {
  return URL.parse(address)?.port === '11434';
}

/** The form for a provider, as it starts. A saved key is never put back on show. */
export function formFor(setup: Setup, provider: Provider): Connection {
  const saved = setup.connections.find((each) => each.provider === provider);
  return { provider, address: PROVIDERS[provider].address, model: '', keepsKey: false, ...saved, key: '' };
}

/**
 * The connection that a filled form describes. With no key typed, a saved key carries over only to its own
 * address.
 */
export function connectionFrom(setup: Setup, form: Connection): Connection {
  const address = (URL.parse(form.address)?.href ?? form.address).replace(/\/+$/, '');
  const saved = setup.connections.find((each) => each.provider === form.provider && each.address === address);
  return { ...form, address, model: form.model.trim(), key: form.key.trim() || (saved?.key ?? '') };
}

export interface SetupError {
  field: 'address' | 'key' | 'model' | 'stepLimit';
  message: string;
}

/** What must be right before anything is sent to the address. */
export function findAccessError(connection: Connection): SetupError | undefined {
  const url = URL.parse(connection.address);
  if (!url || !/^https?:$/.test(url.protocol)) {
    return { field: 'address', message: 'Enter an address that starts with https:// or http://.' };
  }
  if (url.href !== url.origin + url.pathname) {
    return { field: 'address', message: 'The address cannot hold a user name, a query or a fragment.' };
  }
  if (lacksKey(connection)) return { field: 'key', message: `Enter your key for ${connection.address}.` };
  if (/[^!-~]/.test(connection.key)) {
    return { field: 'key', message: 'The key has a space or a character outside ASCII. Copy it again.' };
  }
  return undefined;
}

export function findSetupError(connection: Connection, stepLimit: number): SetupError | undefined {
  const error = findAccessError(connection);
  if (error) return error;
  if (connection.model === '') return { field: 'model', message: "Enter the model's name." };
  if (!Number.isInteger(stepLimit) || stepLimit < 1 || stepLimit > MAX_STEP_LIMIT) {
    return { field: 'stepLimit', message: `The step limit is a whole number from 1 to ${MAX_STEP_LIMIT}.` };
  }
  return undefined;
}
