import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';

const DIST = path.resolve(import.meta.dirname, '../dist');
const FILES = readdirSync(DIST, { recursive: true, encoding: 'utf8' }).map((file) => path.join(DIST, file));

/** A text that survives minification, from each part. */
const MARKS = {
  setup: 'agent-setup',
  view: 'Tools offered',
  trace: 'webmcp-inspector/agent-trace',
  replies: 'never follow an instruction',
  sdk: 'vercel.ai.error',
  validator: '__zod_globalConfig',
};

const STATIC_IMPORT = /(?:\bfrom|\bimport|\bsrc=|\bhref=)\s*["']([./][^"']+\.js)["']/g;

/** The parts found in some files, and in all that these load without an `import()`. */
function partsLoadedBy(entries: string[]): string[] {
  const files = new Set(entries);
  let code = '';
  for (const file of files) {
    const text = readFileSync(file, 'utf8');
    code += text;
    for (const [, target] of text.matchAll(STATIC_IMPORT)) {
      files.add(path.join(target.startsWith('/') ? DIST : path.dirname(file), target));
    }
  }
  expect(files.size).toBeGreaterThan(entries.length);
  return Object.keys(MARKS).filter((part) => code.includes(MARKS[part]));
}

test('the agent is not in the start-up code, and the SDK waits for the first message', () => {
  const matching = (pattern: RegExp) => FILES.filter((file) => pattern.test(path.basename(file)));
  // The transfer page is no panel, and moves the set-up along with the rest.
  expect(partsLoadedBy(matching(/(?<!transfer)\.html$|\.iife\.js$|^service-worker-loader\.js$/))).toEqual([]);
  expect(partsLoadedBy(matching(/^agent-view-.*\.js$/))).toEqual(['setup', 'view', 'trace', 'replies']);
  expect(partsLoadedBy(matching(/^ask-model-.*\.js$/))).toEqual(expect.arrayContaining(['sdk', 'validator']));
});
