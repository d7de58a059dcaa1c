import { isJsonObject, type Json, type JsonObject, toPointer } from '../json/json.ts';
import { stepsOfPointer, valueAt } from './values.ts';
import { walkSchema } from './walk.ts';

const ROOT_ADDRESS = 'schema://root/';

interface Addresses {
  targets: Map<string, JsonObject>;
  bases: Map<JsonObject, string>;
}

const addressesByRoot = new WeakMap<JsonObject, Addresses>();

function addressesOf(root: JsonObject): Addresses {
  const known = addressesByRoot.get(root);
  if (known) return known;

  const addresses: Addresses = { targets: new Map([[ROOT_ADDRESS, root]]), bases: new Map() };
  const scopes: { pointer: string; base: string }[] = [];
  for (const { schema, path } of walkSchema(root)) {
    if (!isJsonObject(schema)) continue;
    const anchor = schema.$anchor ?? schema.$dynamicAnchor;
    if ((schema.$id ?? schema.$ref ?? anchor) === undefined) continue;
    const pointer = `${toPointer(path)}/`;
    // The walk is depth first, so a scope that it has left is done with.
    while (!pointer.startsWith(scopes.at(-1)?.pointer ?? '')) scopes.pop();
    let base = scopes.at(-1)?.base ?? ROOT_ADDRESS;
    const id = typeof schema.$id === 'string' ? URL.parse(schema.$id, base) : null;
    if (id) {
      base = withoutFragment(id);
      addresses.targets.set(base + id.hash, schema);
      scopes.push({ pointer, base });
    }
    if (typeof anchor === 'string') addresses.targets.set(`${base}#${anchor}`, schema);
    addresses.bases.set(schema, base);
  }
  addressesByRoot.set(root, addresses);
  return addresses;
}

function withoutFragment(url: URL): string {
  return url.href.replace(/#.*/, '');
}

function stepsOf(fragment: string): string[] | undefined {
  try {
    return stepsOfPointer(decodeURIComponent(fragment));
  } catch {
    return undefined;
  }
}

/** What a schema's `$ref` points to inside the root. Nothing is ever fetched. */
export function resolveReference(root: Json, schema: JsonObject): Json | undefined {
  if (typeof schema.$ref !== 'string' || !isJsonObject(root)) return undefined;
  const { targets, bases } = addressesOf(root);
  const url = URL.parse(schema.$ref, bases.get(schema) ?? ROOT_ADDRESS);
  if (!url) return undefined;
  if (!url.hash.startsWith('#/')) return targets.get(withoutFragment(url) + url.hash);
  const steps = stepsOf(url.hash);
  return steps && valueAt(targets.get(withoutFragment(url)), steps);
}
