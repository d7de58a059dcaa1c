import { distance } from 'fastest-levenshtein';
import type { FrameInfo, Tool } from './tool.ts';

/** Longer than any valid name. Comparing takes time for each character. */
const LONGEST_COMPARED = 200;

/** How a command names a frame: `top`, or its index in each ancestor. */
export const frameNameOf = ({ framePath }: FrameInfo): string => framePath || 'top';

/** `frame` is a frame's name or its origin. */
export function toolsNamed(tools: readonly Tool[], name: string, frame?: string): Tool[] {
  return tools.filter(
    (tool) =>
      tool.name === name &&
      (frame === undefined || [frameNameOf(tool.frame), tool.frame.origin].includes(frame)),
  );
}

const plain = (name: string): string =>
  name
    .slice(0, LONGEST_COMPARED)
    .toLowerCase()
    .replace(/[\s_.-]/g, '');

/** The name that was probably meant: one that holds what was typed, or else differs from it by at most half. */
export function nearestName(typed: string, names: readonly string[]): string | undefined {
  const wanted = plain(typed);
  const ranked = names
    .map((name) => {
      const known = plain(name);
      return { name, known, differs: distance(wanted, known) / Math.max(wanted.length, known.length, 1) };
    })
    .sort((a, b) => a.differs - b.differs);
  const nearest =
    ranked.find(({ known }) => wanted.length > 2 && known.includes(wanted)) ??
    ranked.find(({ differs }) => differs <= 0.5);
  return nearest?.name;
}
