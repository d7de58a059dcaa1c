import { flatten } from '../../core/effects/block.ts';
import { placedText } from '../../core/suites/page-check.ts';
import { readBlock } from '../../webmcp/page-content.ts';
import { placeOf } from './place.ts';

/**
 * What a suite's page checks search: the visible text and control values in order, and then each control's value
 * and each cell's text once more, after the words that place it, as in "Oat milk Reorder at 18".
 */
export function readPageText(): string {
  const blocks = flatten(readBlock(document.documentElement));
  const inItems = new Set<(typeof blocks)[number]>();
  for (const block of blocks)
    if (block.role === 'item' || inItems.has(block)) for (const child of block.children) inItems.add(child);

  const withText = blocks.filter(({ text }) => text !== '');
  const placed = withText
    .filter((block) => block.role === 'control' || inItems.has(block))
    .flatMap(({ node, text, role }) => placedText(placeOf(node), text, role === 'control') ?? []);
  // No check can match across a null character.
  return [withText.map(({ text }) => text).join(' '), ...placed].join('\0');
}
