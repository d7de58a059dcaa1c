import { isLibraryUrl } from './place.ts';

const MAP_COMMENT = /(?:\/\/|\/\*)[#@] sourceMappingURL=([^\s'"`*]+)[ \t]*(?:\*\/[ \t]*)?$/gm;

/** The address in a script's last `sourceMappingURL` comment, as written. */
export function mapReferenceIn(script: string): string | undefined {
  return [...script.matchAll(MAP_COMMENT)].at(-1)?.[1];
}

const EVALUATED = 'webpack-internal:';
const NAME_COMMENT = '//# sourceURL=';

/** With `eval-source-map`, webpack runs each module of a bundle through `eval`, under such an address. */
export const isEvaluatedUrl = (url: string): boolean => url.startsWith(EVALUATED);

function parseString(literal: string): string | undefined {
  try {
    return JSON.parse(literal);
  } catch {
    return undefined;
  }
}

/** The app's own modules in such a bundle. Each is one line, on which its code is a JSON string. */
export function evaluatedModulesIn(bundle: string): { url: string; text: string }[] {
  if (!bundle.includes(NAME_COMMENT + EVALUATED)) return [];
  return bundle.split('\n').flatMap((line) => {
    const nameAt = line.startsWith('eval(') ? line.lastIndexOf(NAME_COMMENT + EVALUATED) : -1;
    if (nameAt < 0) return [];
    const url = line.slice(nameAt + NAME_COMMENT.length, line.indexOf('\\n', nameAt));
    const text = !isLibraryUrl(url) && parseString(line.slice(line.indexOf('"'), line.lastIndexOf('"') + 1));
    return text ? { url, text } : [];
  });
}
