import type { Tool } from './tool.ts';

/** A consequential tool that may run unasked. Without an origin, it is the top page's. */
export interface Allowance {
  tool: string;
  origin?: string;
}

/** `site` is the top page's origin as it loaded, so a navigation cannot widen what is allowed. */
export function isAllowed(
  allowances: readonly Allowance[],
  { name, frame }: Pick<Tool, 'name'> & { frame: { origin: string } },
  site: string,
): boolean {
  return allowances.some(({ tool, origin = site }) => tool === name && origin === frame.origin);
}
