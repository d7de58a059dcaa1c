import { bareAddress } from '../model/activity.ts';
import type { FrameInfo } from '../model/tool.ts';

/** A rule that is set aside: for every tool, or for the tools of one name. */
export interface Mute {
  rule: string;
  tool?: string;
}

/** `rule` or `rule:tool`, as the stored record, the suites file and `--mute` hold it. */
export function writeMute({ rule, tool }: Mute): string {
  return tool === undefined ? rule : `${rule}:${tool}`;
}

export function readMute(text: string): Mute {
  const [rule = '', ...name] = text.split(':');
  return name.length > 0 ? { rule, tool: name.join(':') } : { rule };
}

/** The entry of `mutes` that covers a rule's findings about a tool. The whole rule's comes first. */
export function muteCovering(mutes: readonly string[], finding: Mute): string | undefined {
  return [finding.rule, writeMute(finding)].find((entry) => mutes.includes(entry));
}

type TopPage = Pick<FrameInfo, 'origin' | 'url'> | undefined;

const PAGE_PREFIX = /^[a-z]+:\/\/\S* /;

/** All local files share one origin, as do all opaque pages, and so one record. There a mute names its page. */
function prefixFor(page: TopPage): string {
  const prefix = page?.origin === 'file://' || page?.origin === 'null' ? addressOf(page.url) : '';
  return PAGE_PREFIX.test(prefix) ? prefix : '';
}

const addressOf = (url: string): string => `${bareAddress(url).replace(/^file:(?!\/\/)/, 'file://')} `;

export function storedMute(mute: string, page: TopPage): string {
  return prefixFor(page) + mute;
}

/** Those of a site's stored mutes that hold on this page. */
export function mutesOn(page: TopPage, stored: readonly string[]): string[] {
  const own = prefixFor(page);
  const mutes = stored.flatMap((entry) => {
    const [prefix = ''] = PAGE_PREFIX.exec(entry) ?? [];
    return prefix === '' || prefix === own ? entry.slice(prefix.length) : [];
  });
  return [...new Set(mutes)];
}
