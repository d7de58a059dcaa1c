/** Where in a tab a tool is. */
export interface ToolLocation {
  name: string;
  origin: string;
  /** Its frame's index in each ancestor, as `0.1`; empty for the top page. */
  framePath: string;
}

/** An origin as a suite keeps it: what it shares with the site is written `{hostname}` or `{port}`. */
export function relativeOrigin(origin: string, site: string): string | undefined {
  if (origin === site) return undefined;
  if (!URL.canParse(origin) || !URL.canParse(site)) return origin;
  const [own, base] = [new URL(origin), new URL(site)];
  const sharesHost = `.${own.hostname}`.endsWith(`.${base.hostname}`);
  const host = sharesHost ? `${own.hostname.slice(0, -base.hostname.length)}{hostname}` : own.hostname;
  const port = own.port && `:${own.port === base.port ? '{port}' : own.port}`;
  return `${own.protocol}//${host}${port}`;
}

export function absoluteOrigin(origin: string | undefined, site: string): string {
  if (origin === undefined || !URL.canParse(site)) return origin ?? site;
  const { hostname, port } = new URL(site);
  return origin.replace('{hostname}', () => hostname).replace(':{port}', port && `:${port}`);
}

export function isOrigin(origin: string): boolean {
  const example = absoluteOrigin(origin, 'https://example.com:8000');
  if (example === 'null' || example === 'file://') return true;
  return !/[{}]/.test(example) && URL.canParse(example) && new URL(example).origin === example;
}

/** The tools that a step may mean. More than one means that it cannot be told which. */
export function candidatesFor<Tool extends ToolLocation>(
  step: { tool: string; origin?: string; frame?: string },
  tools: readonly Tool[],
  site: string,
): Tool[] {
  const origin = absoluteOrigin(step.origin, site);
  const named = tools.filter((tool) => tool.name === step.tool && tool.origin === origin);
  const inFrame = named.filter(({ framePath }) => framePath === (step.frame ?? ''));
  // Frames move as a page's layout changes, but a frame's tool never becomes the top page's.
  return inFrame.length > 0 ? inFrame : named.filter(({ framePath }) => framePath !== '');
}
