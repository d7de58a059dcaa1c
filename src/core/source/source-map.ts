import { FlattenMap, isIgnored, originalPositionFor, sourceContentFor } from '@jridgewell/trace-mapping';
import { Lines, type Position } from './lines.ts';
import { isLibraryUrl, type Place } from './place.ts';

/** Some servers put this line before any JSON, so that it cannot run as a script. */
const GUARD_LINE = /^\)\]\}.*/;

/** With the name that was written there. */
export type Original = Place & { name?: string };

/** Gives the original of a position in the script. */
export type SourceMap = (position: Position) => Original | undefined;

/** Throws if the text is not a source map. Its sources are relative to `base`. */
export function parseSourceMap(text: string, base: string): SourceMap {
  const map = new FlattenMap(text.replace(GUARD_LINE, ''), base);
  const sources = new Map<string, Lines>();
  const trace: SourceMap = (position) => {
    const original = originalPositionFor(map, { line: position.line, column: position.column - 1 });
    if (typeof original.source !== 'string') return undefined;
    const { source: url, line, name } = original;
    const column = original.column + 1;
    const content = sourceContentFor(map, url);
    if (typeof content === 'string' && !sources.has(url)) sources.set(url, new Lines(content));
    return {
      url,
      line,
      column,
      name: typeof name === 'string' ? name : undefined,
      isLibrary: isIgnored(map, url) || isLibraryUrl(url),
      excerpt: sources.get(url)?.excerptAt({ line, column }),
    };
  };
  // The mappings are decoded on first use, and bad ones should fail here.
  trace({ line: 1, column: 1 });
  return trace;
}
