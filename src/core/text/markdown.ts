import type { BlockContent, List, Paragraph, PhrasingContent } from 'mdast';
import { toMarkdown } from 'mdast-util-to-markdown';
import { revealHidden } from './hidden-characters.ts';

export const words = (value: string): PhrasingContent => ({ type: 'text', value });
export const strong = (value: string): PhrasingContent => ({ type: 'strong', children: [words(value)] });
/** A page's text goes only into code, where not even a bare address or an @name becomes a link. */
export const code = (text: string): PhrasingContent => ({
  type: 'inlineCode',
  value: revealHidden(text).replace(/\s+/g, ' ') || ' ',
});
export const paragraph = (...children: PhrasingContent[]): Paragraph => ({ type: 'paragraph', children });
export const heading = (depth: 1 | 2, ...children: PhrasingContent[]): BlockContent => ({
  type: 'heading',
  depth,
  children,
});
export const list = (items: BlockContent[][]): List => ({
  type: 'list',
  spread: false,
  children: items.map((children) => ({ type: 'listItem', spread: false, children })),
});

export const writeMarkdown = (children: BlockContent[]): string =>
  toMarkdown({ type: 'root', children }, { bullet: '-' });
