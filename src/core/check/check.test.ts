import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createFrontier, mayChangeSomething } from './frontier.ts';
import { reportAsHtml } from './html.ts';
import { mergeAudits } from './merge-audits.ts';
import { checkReportOf, contentsOf, reportedAddress } from './report.ts';
import { looksLikeSignIn } from './sign-in.ts';

const SITE = 'https://shop.test';
const link = (path, text = '', acts = false) => ({ url: new URL(path, SITE).href, text, acts });

test.each([
  ['/logout', ''],
  ['/users/sign_out', ''],
  ['/session', 'Log out'],
  ['/orders/7/delete', ''],
  ['/?action=removeItem&id=7', ''],
  ['/#/cart/add-to-cart', ''],
  ['/n/7', 'Mark as read'],
  ['/post.php?_wpnonce=1', 'Go'],
  ['/x', 'Déconnexion'],
])('a crawl leaves %s (%s) alone', (path, text) => {
  expect(mayChangeSomething(link(path, text))).toBe(true);
});

test.each([
  ['/admin', 'Admin'],
  ['/tickets/T-7', 'Cannot delete my account'],
  ['/payments', 'Payments'],
  ['/blog/outside', 'Blog outside'],
  ['/tickets?status=closed', 'Closed'],
])('a crawl opens %s (%s)', (path, text) => {
  expect(mayChangeSomething(link(path, text))).toBe(false);
});

test('a crawl takes three pages of a route, on its own site, up to its limit', () => {
  const frontier = createFrontier([`${SITE}/`], 6);
  const links = [
    '/#top',
    '/a.pdf',
    'mailto:a@b.test',
    'https://shop.test.other.test/',
    'https://shop.test:8443/',
  ]
    .concat('/t/1', '/t/1#notes', '/t/2', '/t/3', '/t/4', '/#/stock', '/bin', '/b', '/c')
    .map((path) => link(path));
  const taken = frontier.take(`${SITE}/`, [...links, link('/bin', '', true)]);
  expect(taken.map((url) => url.slice(SITE.length))).toEqual(['/t/1', '/t/2', '/t/3', '/#/stock', '/b']);
  expect([[...frontier.unsafe], [...frontier.pastLimit]]).toEqual([[`${SITE}/bin`], [`${SITE}/c`]]);
});

test('a crawl of local files stays in their folder', () => {
  const start = 'file:///reset/site/index.html';
  const links = ['file:///reset/site/a/b.html', 'file:///reset/other.html'].map((url) => link(url));
  expect(createFrontier([start], 9).take(start, links)).toEqual(['file:///reset/site/a/b.html']);
});

test.each([
  ['/stock', '/login?next=/stock', false, '', true],
  ['/stock', 'https://id.test/oauth2/authorize', false, '', true],
  ['/stock', '/welcome', true, '', true],
  ['/stock', '/stock', true, 'Sign in', true],
  ['/settings', '/settings', true, 'Confirm your password', false],
  ['/help', '/help', false, 'How to log in', false],
  ['/', '/dashboard', false, 'Catalog in stock', false],
])('%s that led to %s: sign-in page (%#)', (asked, landed, asksForPassword, heading, expected) => {
  const outline = { links: [], asksForPassword, headings: [heading], buttons: [], textLength: 0 };
  expect(looksLikeSignIn(link(asked).url, link(landed).url, outline)).toBe(expected);
});

test("a report's address has a hash router's path and no query", () => {
  expect(reportedAddress('https://me:pw@shop.test/a?key=1#/b/7?key=2')).toBe(`${SITE}/a#/b/7`);
  expect(reportedAddress(`${SITE}/a#access_token=1`)).toBe(`${SITE}/a`);
});

const finding = (rule, tool, level = 'error') => ({
  rule,
  tool,
  level,
  origin: SITE,
  frame: 'Top page',
  message: '',
});
const onPage = (page, ...findings) => ({
  audit: { findings, notInspected: [], calls: 0 },
  pagesOf: () => [page],
});
const merge = (parts, options = {}) =>
  mergeAudits(parts, { mutes: [], toolCount: 2, notInspected: [], ...options });

test('a finding comes once with its pages, and is muted once', () => {
  const [a, b] = ['a', 'b'].map((tool) => finding('missing-description', tool));
  const parts = [onPage('/1', a), onPage('/2', a, b), onPage('/3', finding('no-tools'))];
  expect(merge(parts).findings).toEqual([
    { ...a, pages: ['/1', '/2'] },
    { ...b, pages: ['/2'] },
  ]);
  expect(merge(parts, { mutes: ['missing-description:a'] })).toMatchObject({
    verdict: 'fail',
    counts: { error: 1 },
    muted: [{ rule: 'missing-description', tool: 'a', findings: 1 }],
  });
  expect(merge([parts[2]], { toolCount: 0 }).verdict).toBe('fail');
});

const CLEAN = { suites: [], pages: [], failOn: 'error', required: [], skippedLinks: [] };

test('warnings, required tools and pages that were not seen bear on the verdict', () => {
  const audit = merge([onPage('/', finding('parameter-undescribed', 'a', 'warning'))]);
  const verdict = (change) => checkReportOf(SITE, { ...CLEAN, audit, ...change }, true).verdict;
  const required = [{ tool: 'b', found: false }];
  expect(
    [{}, { failOn: 'warning' }, { required }, { required, pages: [{ status: 'not-inspected' }] }].map(
      verdict,
    ),
  ).toEqual(['pass', 'fail', 'fail', 'not-inspected']);
});

test("a page's text never changes the markup of the HTML report", () => {
  function tagsWith(text) {
    const tool = {
      name: text,
      origin: text,
      description: text,
      effect: 'read-only',
      tokens: 1,
      overBudget: 0,
    };
    const page = { url: text, finalUrl: `${text}2`, status: 'skipped', problem: text, tools: [tool] };
    const found = { ...finding('missing-description', text), quote: text, source: text, path: text };
    const audit = {
      ...merge([onPage(text, found)]),
      url: SITE,
      notInspected: [{ subject: text, reason: text }],
    };
    const steps = [{ tool: text, status: 'failed', failures: [{ message: text }] }];
    const probes = [
      { tool: text, probes: [{ parameter: text, label: text, input: text, text, answer: 'threw' }] },
    ];
    const result = {
      ...CLEAN,
      ...contentsOf([page], [tool], new Set()),
      audit,
      probes,
      skippedLinks: [text],
    };
    const suites = [
      { name: text, status: 'failed', problem: text, steps, drift: [{ tool: text, message: text }] },
    ];
    return reportAsHtml(checkReportOf(text, { ...result, suites })).match(/<[^>]*>?/g);
  }
  const piece = fc.constantFrom(
    '<script>',
    '</title>',
    '</pre>',
    '"',
    "'",
    '<!--',
    '<img src=x>',
    '&lt;',
    'a',
  );
  const plain = tagsWith('a');
  fc.assert(
    fc.property(
      fc.array(piece, { minLength: 1 }),
      (pieces) => void expect(tagsWith(pieces.join(''))).toEqual(plain),
    ),
    { seed: 1, numRuns: 30 },
  );
});

test.each([
  [200, true],
  [3000, false],
])('a form to sign in among %i characters makes a sign-in page: %s', (textLength, expected) => {
  const outline = { links: [], asksForPassword: true, headings: ['Shop'], buttons: ['Sign in'], textLength };
  expect(looksLikeSignIn(link('/').url, link('/').url, outline)).toBe(expected);
});
