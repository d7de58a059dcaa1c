import type { Allowance } from '../core/model/allow-list.ts';
import type { BrowserOptions } from './browser/headless-session.ts';
import type { LoadOptions } from './browser/headless-tab.ts';

/** What every command that inspects a page takes. */
export type PageOptions = LoadOptions & Pick<BrowserOptions, 'storageState' | 'browserArg'>;

export const ANSWER_FORMATS = ['text', 'json'] as const;

export interface ListOptions extends PageOptions {
  format: (typeof ANSWER_FORMATS)[number];
}

export interface CallOptions extends ListOptions {
  input?: string;
  frame?: string;
  force?: boolean;
  allow?: Allowance[];
}

export interface McpOptions extends PageOptions {
  headed?: boolean;
  origin?: string[];
  allow?: Allowance[];
  mute?: string[];
}
