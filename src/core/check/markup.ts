import { revealHidden } from '../text/hidden-characters.ts';

/** HTML that `html` made. Any other text is escaped on its way in. */
export interface Markup {
  readonly markup: string;
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

function write(content: Content): string {
  if (content === false || content === undefined) return '';
  if (typeof content === 'object') return 'markup' in content ? content.markup : content.map(write).join('');
  return revealHidden(String(content)).replace(
    /[&<>"'#]|:(?=:)/g,
    (character) => `&#${character.charCodeAt(0)};`,
  );
}

/** `##[` and `::` are escaped too: they are commands to some CI runners, and the page may be printed in their log. */
export function html(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return { markup: String.raw({ raw: parts }, ...contents.map(write)) };
}
