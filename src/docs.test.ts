import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { expect, test } from 'vitest';

const root = new URL('../', import.meta.url);
const docs = readdirSync(new URL('docs', root), { recursive: true }).filter((name) => name.endsWith('.md'));

const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];
const nodesOf = (file) => flatten(fromMarkdown(readFileSync(file, 'utf8')));

/** As GitHub makes them from headings. */
function anchorsOf(file) {
  return nodesOf(file)
    .filter(({ type }) => type === 'heading')
    .map((heading) => flatten(heading).map(({ value }) => value ?? ''))
    .map((texts) => texts.join('').toLowerCase())
    .map((text) => `#${text.replace(/[^\p{L}\d _-]/gu, '').replaceAll(' ', '-')}`);
}

test('every relative link and anchor in the docs resolves', () => {
  const links = ['README.md', 'CHANGELOG.md', ...docs.map((name) => `docs/${name}`)].flatMap((page) => {
    const file = new URL(page, root);
    return nodesOf(file)
      .filter(({ url }) => url !== undefined && !URL.canParse(url))
      .map(({ url }) => ({ name: `${page}: ${url}`, target: new URL(url, file) }));
  });
  const broken = links.filter(
    ({ target }) => !existsSync(target) || (target.hash && !anchorsOf(target).includes(target.hash)),
  );
  expect(links.length).toBeGreaterThan(0);
  expect(broken.map(({ name }) => name)).toEqual([]);
});
