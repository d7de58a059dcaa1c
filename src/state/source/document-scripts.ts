import { parse as parseModule } from 'es-module-lexer/js';
import { LIMITS } from '../../core/model/limits.ts';
import { Lines } from '../../core/source/lines.ts';
import { isLibraryUrl } from '../../core/source/place.ts';
import { evaluatedModulesIn, isEvaluatedUrl, mapReferenceIn } from '../../core/source/script-text.ts';
import { setRecent } from '../../core/util/recent.ts';
import type { FetchedText, LoadedScripts, Tab, TextRequest } from '../../protocol/tab.ts';
import type { OpenSourceMap, Trace } from '../worker/source-maps.ts';

export interface Script {
  url: string;
  lines: Lines;
  /** Neither is set if the script names no map. */
  map(): Promise<{ trace?: Trace; problem?: string }>;
  /** The app's modules that it runs through `eval`. */
  modules(): Script[];
}

/** What one document has loaded. This is the only way from an address in a stack to a request. */
export interface DocumentScripts {
  /** Text says why it cannot be read. All of these reject if the document is gone. */
  read(url: string): Promise<Script | string>;
  /** The document's own text, from the browser's cache alone: asking for a page again may have effects. */
  readPage(): Promise<Script | string>;
  /** The app's scripts, from its own origin and these. Of a file that was reloaded hot, the last version. */
  readAll(origins: string[]): Promise<Script[]>;
}

const NOT_LOADED = 'the page is not known to have loaded it';

const originOf = (url: string): string | undefined => URL.parse(url)?.origin;
const isWebUrl = (url: string): boolean => /^(https?|blob):/.test(url);
const withoutFragment = (url: string): string => url.replace(/#.*/s, '');

/** Vite serves each new version of a file under the same path, with a later time in `t`. */
const versionOf = (url: string): number => Number(URL.parse(url)?.searchParams.get('t')) || 0;
const fileOf = (url: string): string => url.replace(/[?&]t=\d+/, '');

/** What a module imports by address. A dynamic import may never have run. */
function importsOf({ url, lines }: Script): { url: string; isDynamic: boolean }[] {
  try {
    return parseModule(lines.text)[0].flatMap(({ specifier, type }) => {
      const target = specifier && /^(\.{0,2}\/|https?:)/.test(specifier) && URL.parse(specifier, url);
      return target ? { url: target.href, isDynamic: type === 'dynamic' } : [];
    });
  } catch {
    // A classic script need not be a valid module.
    return [];
  }
}

export function createDocumentScripts(tab: Tab, documentId: string, openMap: OpenSourceMap): DocumentScripts {
  const scripts = new Map<string, Promise<Script | string>>();
  let listing: Promise<LoadedScripts> | undefined;

  /** Those who ask at the same time share one answer. A later one may hold more scripts. */
  function list(): Promise<LoadedScripts> {
    listing ??= tab.listScripts(documentId).finally(() => {
      listing = undefined;
    });
    return listing;
  }

  async function fetchMap(url: URL, scriptUrl: string, { origin }: LoadedScripts): Promise<FetchedText> {
    if (url.protocol === 'data:') return { text: await (await fetch(url)).text(), type: '' };
    if (!isWebUrl(url.href) || ![origin, originOf(scriptUrl)].includes(url.origin))
      return { problem: 'it is on neither the origin of the page nor that of the script' };
    return tab.fetchText(documentId, { url: url.href, kind: 'map' });
  }

  async function loadMap(
    reference: string,
    scriptUrl: string,
    loaded: LoadedScripts,
  ): ReturnType<Script['map']> {
    try {
      const url = new URL(reference, scriptUrl);
      const fetched = await fetchMap(url, scriptUrl, loaded);
      if ('problem' in fetched) return fetched;
      return { trace: await openMap(fetched.text, url.protocol === 'data:' ? scriptUrl : url.href) };
    } catch {
      return { problem: 'it is not a valid source map' };
    }
  }

  function toScript(url: string, text: string, reference: string | undefined, loaded: LoadedScripts): Script {
    let map: ReturnType<Script['map']> | undefined;
    let modules: Script[] | undefined;
    return {
      url,
      lines: new Lines(text),
      async map() {
        if (!reference) return {};
        map ??= loadMap(reference, url, loaded);
        return map;
      },
      modules() {
        modules ??= evaluatedModulesIn(text).map((one) =>
          toScript(one.url, one.text, mapReferenceIn(one.text), loaded),
        );
        return modules;
      },
    };
  }

  async function load(request: TextRequest, loaded: LoadedScripts): Promise<Script | string> {
    const { url, kind } = request;
    const fetched = await tab.fetchText(documentId, request);
    const isPage = url === withoutFragment(loaded.page);
    if ('problem' in fetched)
      return isPage
        ? 'the page is not in the browser cache'
        : kind === 'cached'
          ? NOT_LOADED
          : fetched.problem;
    if (kind === 'cached' && !isPage && !fetched.type.includes('javascript')) return NOT_LOADED;
    const reference = isPage ? undefined : (fetched.mapHeader ?? mapReferenceIn(fetched.text));
    return toScript(url, fetched.text, reference, loaded);
  }

  /** Only a script that is known to be loaded may cause a request. Any other is looked for in the browser's cache. */
  async function get(address: string, isLoaded: boolean, loaded: LoadedScripts): Promise<Script | string> {
    const url = withoutFragment(address);
    if (!isWebUrl(url) || !(isLoaded || originOf(url) === loaded.origin)) return NOT_LOADED;
    const reading = scripts.get(url) ?? load({ url, kind: isLoaded ? 'script' : 'cached' }, loaded);
    setRecent(scripts, url, reading, LIMITS.source.scripts);
    let script: Script | string | undefined;
    try {
      script = await reading;
      return script;
    } finally {
      if (typeof script !== 'object') scripts.delete(url);
    }
  }

  /** `running` is on a stack, so a dynamic import of it has run. */
  async function readAll(origins: string[], loaded: LoadedScripts, running?: string): Promise<Script[]> {
    const seen = new Set<string>();
    const visit = async (url: string): Promise<Script[]> => {
      const isWanted = !isLibraryUrl(url) && [loaded.origin, ...origins].includes(originOf(url) ?? '');
      if (!isWanted || seen.has(url) || seen.size >= LIMITS.source.scripts) return [];
      seen.add(url);
      const script = await get(url, true, loaded);
      if (typeof script === 'string') return [];
      // The browser's list ends early on a development server, but what a loaded module imports is loaded too.
      const imports = loaded.isPartial
        ? importsOf(script).filter((one) => !one.isDynamic || one.url === running)
        : [];
      return [script, ...(await Promise.all(imports.map((one) => visit(one.url)))).flat()];
    };
    return (await Promise.all(loaded.scripts.map(visit))).flat();
  }

  async function readLatest(origins: string[]): Promise<Script[]> {
    const all = await readAll(origins, await list());
    const byFile = all
      .flatMap((script) => (script.modules().length > 0 ? script.modules() : script))
      .toSorted((one, other) => versionOf(one.url) - versionOf(other.url))
      .map((script) => [fileOf(script.url), script] as const);
    return [...new Map(byFile).values()];
  }

  return {
    async read(url) {
      if (isEvaluatedUrl(url)) return (await readLatest([])).find((one) => one.url === url) ?? NOT_LOADED;
      const known = await scripts.get(url);
      if (typeof known === 'object') return known;
      const loaded = await list();
      // The server would answer with the new code, whose lines are not those of the stack.
      if (loaded.scripts.some((other) => fileOf(other) === fileOf(url) && versionOf(other) > versionOf(url)))
        return 'hot reload has replaced it';
      if (loaded.scripts.includes(url)) return get(url, true, loaded);
      if (withoutFragment(url) === withoutFragment(loaded.page)) return get(url, false, loaded);
      if (!loaded.isPartial || !isWebUrl(url)) return NOT_LOADED;
      const imported = await readAll([originOf(url) ?? ''], loaded, url);
      return imported.find((one) => one.url === url) ?? get(url, false, loaded);
    },
    async readPage() {
      const loaded = await list();
      return get(loaded.page, false, loaded);
    },
    readAll: readLatest,
  };
}
