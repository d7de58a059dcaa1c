import type { JSX } from 'preact';
import { takeCodePoints } from '../../core/text/code-points.ts';
import { PageText } from './page-text.tsx';

const BLOCK_LENGTH = 10_000;

function inBlocks(text: string): string[] {
  const blocks: string[] = [];
  for (let start = 0; start < text.length;) {
    const most = takeCodePoints(text.slice(start, start + BLOCK_LENGTH * 2), BLOCK_LENGTH);
    const isLast = start + most.length === text.length;
    const lineEnd = most.lastIndexOf('\n') + 1;
    const block = !isLast && lineEnd > BLOCK_LENGTH / 2 ? most.slice(0, lineEnd) : most;
    blocks.push(block);
    start += block.length;
  }
  return blocks;
}

/** A page's text of any length. The browser lays out only the blocks that are in view. */
export function LongText({ text }: { text: string }): JSX.Element {
  if (text.length <= BLOCK_LENGTH) return <PageText text={text} />;
  return (
    <>
      {inBlocks(text).map((block) => (
        <span class="text-block">
          <PageText text={block} />
        </span>
      ))}
    </>
  );
}
