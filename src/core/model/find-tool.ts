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

/** The name that was probably meant: the closest one, unless more than half of it differs. */
export function nearestName(typed: string, names: readonly string[]): string | undefined {
  const wanted = plain(typed);
  const share = (name: string): number => distance(wanted, name) / Math.max(wanted.length, name.length, 1);
  const [nearest] = names
    .map((name) => ({ name, differs: share(plain(name)) }))
    .filter(({ name, differs }) => differs <= 0.5 || (wanted.length > 2 && plain(name).includes(wanted)))
    .sort((a, b) => a.differs - b.differs);
  return nearest?.name;
}
