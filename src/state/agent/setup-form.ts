import { batch, computed, signal } from '@preact/signals';
import type { Explanation } from '../../core/agent/failure.ts';
import {
  type Connection,
  connectionFrom,
  findAccessError,
  findSetupError,
  formFor,
  lacksKey,
  type SetupError,
} from '../../core/agent/setup.ts';
import type { Provider } from '../../core/providers/providers.ts';
import { listModels } from './list-models.ts';
import { saveSetup, setup } from './setup-store.ts';

// What has been typed and not saved. It belongs to the panel, so a switch of view or tab keeps it.
const chosen = signal<Provider | undefined>(undefined);
const typed = signal<Partial<Record<Provider, Connection>>>({});
const typedLimit = signal<string | undefined>(undefined);
const isRequested = signal(false);

/** The connection in use, if it is complete. */
export const connection = computed(() => {
  const [first] = setup.value.connections;
  return first && !lacksKey(first) ? first : undefined;
});

const fields = computed(() => {
  const provider = chosen.value ?? setup.value.connections[0]?.provider ?? 'gemini';
  return typed.value[provider] ?? formFor(setup.value, provider);
});
const result = computed(() => connectionFrom(setup.value, fields.value));
const stepLimit = computed(() => typedLimit.value ?? String(setup.value.stepLimit));
const error = signal<SetupError | undefined>(undefined);

type Models = string[] | Explanation | 'loading';
const listing = signal<{ from: Connection; models: Models } | undefined>(undefined);
/** A list belongs to the address and key that it was fetched with. */
const models = computed(() => {
  const isCurrent = (['provider', 'address', 'key'] as const).every(
    (field) => listing.value?.from[field] === result.value[field],
  );
  return isCurrent ? listing.value?.models : undefined;
});

function close(): void {
  batch(() => {
    chosen.value = undefined;
    typed.value = {};
    listing.value = undefined;
    typedLimit.value = undefined;
    error.value = undefined;
    isRequested.value = false;
  });
}

export const setupForm = {
  isOpen: computed(() => isRequested.value || !connection.value),
  fields,
  stepLimit,
  /** The connection that saving would make. */
  result,
  error,
  models,
  close,
  open(): void {
    isRequested.value = true;
  },
  choose(provider: Provider): void {
    chosen.value = provider;
    error.value = undefined;
  },
  edit(changes: Partial<Connection>): void {
    typed.value = { ...typed.value, [fields.value.provider]: { ...fields.value, ...changes } };
    error.value = undefined;
  },
  editStepLimit(text: string): void {
    typedLimit.value = text;
    error.value = undefined;
  },
  async listModels(): Promise<void> {
    const from = result.value;
    error.value = findAccessError(from);
    if (error.value || models.value === 'loading') return;
    listing.value = { from, models: 'loading' };
    const listed = await listModels(from);
    if (listing.value?.from === from) listing.value = { from, models: listed };
  },
  async save(): Promise<void> {
    const limit = Number(stepLimit.value);
    error.value = findSetupError(result.value, limit);
    if (error.value) return;
    const others = setup.value.connections.filter(({ provider }) => provider !== result.value.provider);
    await saveSetup({ ...setup.value, stepLimit: limit, connections: [result.value, ...others] });
    close();
  },
  async forgetKey(): Promise<void> {
    const connections = setup.value.connections.map((each) =>
      each.provider === fields.value.provider ? { ...each, key: '' } : each,
    );
    await saveSetup({ ...setup.value, connections });
  },
};
