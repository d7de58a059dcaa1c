import { readPageUrl } from '../text/page-url.ts';
import { VALID_TOOL_NAME } from './frame.ts';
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

export const ALLOWANCE_HINT = 'Give one tool, as place_order or as pay@https://pay.example.com.';

export function readOrigin(address: string): string | undefined {
  if (address === 'null') return address;
  const url = readPageUrl(address);
  return url?.protocol === 'file:' ? 'file://' : url?.origin;
}

/** Reads `name` or `name@origin`, as `--allow` and `WEBMCP_ALLOW` take it. Undefined for anything else. */
export function readAllowance(text: string): Allowance | undefined {
  const [tool = '', address, ...rest] = text.split('@');
  if (!VALID_TOOL_NAME.test(tool) || rest.length > 0) return undefined;
  if (address === undefined) return { tool };
  const origin = readOrigin(address);
  return origin ? { tool, origin } : undefined;
}

/** The shortest entry that allows a tool. */
export function writeAllowance(tool: string, origin: string, site: string): string {
  return origin === site ? tool : `${tool}@${origin}`;
}
