import { exportJson } from '../../core/export/export-json.ts';
import { revealHidden } from '../../core/text/hidden-characters.ts';

/** Some CI runners obey `##[`, `##vso[` or `##teamcity[` anywhere in a line of their log. */
const COMMAND_MARK = /##(?=[a-z]{0,10}\[)/gi;

const inert = (text: string): string => revealHidden(text).replace(COMMAND_MARK, '## ');

/** A page's text never starts a line, where others could take it for a command. */
export const inline = (text: string): string => inert(text).replace(/\s+/g, ' ');

export const quoted = (text: string): string[] =>
  (text ? inert(text).split(/\r?\n/) : []).map((line) => `    | ${line}`);

/** JSON with those marks escaped. It parses back to the same value. */
export const inertJson = (value: unknown): string => exportJson(value).replace(COMMAND_MARK, '#\\u0023');
