import { writeMute } from '../audit/mutes.ts';
import {
  type AuditReport,
  evidenceOf,
  locationOf,
  type ReportedFinding,
  UNTRUSTED_LABEL,
} from '../audit/report.ts';
import type { Level } from '../audit/rule.ts';
import { LEVEL_NOUNS } from '../audit/summary.ts';
import { BUDGETS, type Budget, isOverBudget } from '../model/budgets.ts';
import { EFFECT_LABELS, type Effect } from '../model/tool.ts';
import type { ProbeReport } from '../probes/report.ts';
import { shorten } from '../schema/describe.ts';
import { routeOf } from '../site/route.ts';
import { describeFailure, type StepReport, type SuiteReport } from '../suites/report.ts';
import { formatCount, formatDuration, plural } from '../text/format.ts';
import { STYLE } from './html-style.ts';
import { type Content, html, type Markup } from './markup.ts';
import {
  type CheckReport,
  type CheckVerdict,
  type PageReport,
  type ReportedTool,
  shortAddress,
} from './report.ts';
import {
  CHECK_VERDICTS,
  describeProbing,
  describeScope,
  gateFailures,
  probeName,
  remarkOn,
} from './wording.ts';

type Tone = 'good' | 'bad' | 'warn' | 'plain';

const QUOTED_LENGTH = 160;
const VERDICT_TONES: Record<CheckVerdict, Tone> = { pass: 'good', fail: 'bad', 'not-inspected': 'warn' };
const LEVEL_TONES: Record<Level, Tone> = { error: 'bad', warning: 'warn', info: 'plain' };
const STATUS_TONES: Record<string, Tone> = { passed: 'good', failed: 'bad', stopped: 'bad' };
const EFFECT_TONES: Record<Effect, Tone> = {
  consequential: 'warn',
  unknown: 'warn',
  'read-only': 'good',
  'may-change-state': 'plain',
};

const badge = (tone: Tone, label: string): Markup => html`<span class="badge ${tone}">${label}</span>`;
const statusBadge = (status: string): Markup => badge(STATUS_TONES[status] ?? 'plain', status);
const chips = (texts: readonly string[]): Content =>
  texts.map((text) => html`<code class="chip">${text}</code> `);
const list = (items: Content[]): Markup => html`<ul>${items.map((item) => html`<li>${item}</li>\n`)}</ul>`;
const card = (content: Content): Markup => html`<div class="card">${content}</div>\n`;

function quotation(text: string, untrusted?: boolean): Content {
  return text && html`${untrusted && html`<small>${UNTRUSTED_LABEL}</small>`}<pre>${text}</pre>`;
}

/** It can take the focus, since a narrow screen scrolls it. */
function table(heads: string[], rows: Content[][]): Markup {
  return html`<div class="card" tabindex="0"><table><thead><tr>${heads.map((head) => html`<th>${head}</th>`)}</tr></thead>
<tbody>${rows.map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>\n`)}</tbody></table></div>`;
}

function section<Item>(
  title: string,
  items: readonly Item[] = [],
  draw: (items: readonly Item[]) => Content,
): Content {
  const id = title.toLowerCase().replaceAll(' ', '-');
  return items.length > 0 && html`<section id="${id}"><h2>${title}</h2>\n${draw(items)}</section>\n`;
}

function findingItem(finding: ReportedFinding, home: string): Markup {
  const { level, message, untrusted, source, sourceFoundByName, pages = [] } = finding;
  return html`<p>${badge(LEVEL_TONES[level], LEVEL_NOUNS[level])} <strong><code>${locationOf(finding)}</code></strong></p>
<p>${message}</p>${quotation(evidenceOf({ ...finding, source: undefined }), untrusted)}
${source && html`<small>Source: <code>${shortAddress(source, home)}</code>${sourceFoundByName && ' (found by name)'}</small>`}
${pages.length > 0 && html`<small>On ${chips(pages.map((page) => shortAddress(page, home)))}</small>`}`;
}

function ruleCards(findings: readonly ReportedFinding[], home: string): Content {
  return [...Map.groupBy(findings, ({ rule }) => rule).values()].map((group) => {
    const [{ title, rule, why, fix }] = group;
    return card(html`<h3>${title} <code class="muted">${rule}</code></h3>
${list(group.map((finding) => findingItem(finding, home)))}<dl><dt>Why</dt><dd>${why}</dd><dt>Fix</dt><dd>${fix}</dd></dl>`);
  });
}

function pageLine(page: PageReport, home: string): Markup {
  const { url, finalUrl = url } = page;
  const remark = remarkOn(page);
  return html`<div><code>${shortAddress(url, home)}</code>${finalUrl !== url && html` led to <code>${shortAddress(finalUrl, home)}</code>`}
${remark && html`<small>${remark}</small>`}</div>`;
}

function routeTable(pages: readonly PageReport[], home: string): Markup {
  const rows = [...Map.groupBy(pages, ({ url, finalUrl = url }) => routeOf(finalUrl))].map(
    ([route, group]) => {
      const names = [...new Set(group.flatMap(({ tools }) => tools.map(({ name }) => name)))];
      const none = group.some(({ status }) => status === 'inspected') ? 'None' : 'Not known';
      return [
        html`<strong><code>${route}</code></strong>`,
        names.length > 0 ? chips(names) : html`<span class="muted">${none}</span>`,
        group.map((page) => pageLine(page, home)),
      ];
    },
  );
  return table(['Route', 'Tools', 'Pages'], rows);
}

function againstBudget(budget: Budget, length: number): Markup {
  const count = `${formatCount(length)} / ${formatCount(BUDGETS[budget].limit)}`;
  return isOverBudget(budget, length)
    ? badge('bad', `${count}, over`)
    : html`<span class="tight">${count}</span>`;
}

function toolRow(tool: ReportedTool, home: string): Content[] {
  const { name, origin, effect, description, nameLength, descriptionLength, overBudget, tokens } = tool;
  const overInParameters =
    overBudget -
    Number(isOverBudget('toolName', nameLength)) -
    Number(isOverBudget('toolDescription', descriptionLength));
  const coverage = [tool.wasCalled && 'called', tool.isInSuite && 'in a suite'].filter(Boolean).join(', ');
  return [
    html`<strong><code>${name}</code></strong> ${badge(EFFECT_TONES[effect], EFFECT_LABELS[effect])}
${!home.startsWith(origin) && html`<small>In a frame of ${origin}</small>`}<small>${description}</small>`,
    againstBudget('toolName', nameLength),
    againstBudget('toolDescription', descriptionLength),
    overInParameters > 0
      ? badge('bad', `${formatCount(overInParameters)} over`)
      : html`<span class="tight">within</span>`,
    html`<span class="tight">${formatCount(tokens)}</span>`,
    coverage ? badge('good', coverage) : badge('plain', 'not called'),
  ];
}

function stepItem({ status, tool, durationMs, failures, untrusted }: StepReport, index: number): Markup {
  return html`${statusBadge(status)} ${index + 1}. <code>${tool}</code>
<span class="muted">${durationMs !== undefined && formatDuration(durationMs)}</span>
${quotation(failures.map(describeFailure).join('\n'), untrusted)}`;
}

function suiteCard({ name, status, problem = '', steps, drift = [] }: SuiteReport): Markup {
  const changes = drift.map(
    ({ breaking, tool, message }) =>
      html`${breaking ? badge('bad', 'breaking change') : badge('plain', 'snapshot')} <code>${tool}</code>: ${message}`,
  );
  return card(
    html`<h3>${name} ${statusBadge(status)}</h3>${quotation(problem)}${list([...steps.map(stepItem), ...changes])}`,
  );
}

function probeCard(report: ProbeReport): Markup {
  const rows = report.probes.map((probe) => [
    html`${probeName(probe)}<small>${probe.isValid ? 'Valid' : 'Invalid'} input</small>`,
    html`<code>${shorten(probe.input, QUOTED_LENGTH)}</code>`,
    badge(probe.isFault ? 'warn' : 'good', probe.answer),
    html`<code>${shorten(probe.text, QUOTED_LENGTH)}</code>`,
  ]);
  const line = html`<strong><code>${report.tool}</code></strong> <span class="muted">${describeProbing(report)}</span>`;
  if (rows.length === 0) return line;
  return html`<details><summary>${line}</summary>${report.untrusted && html`<small>${UNTRUSTED_LABEL}</small>`}
${table(['Probe', 'Input', 'Answer', 'Result'], rows)}</details>`;
}

function figures({ counts }: AuditReport, { pages = [], coverage }: CheckReport): Markup {
  const figure = (target: string, count: number, label: string, tone: Tone = 'plain'): Markup =>
    html`<a href="#${target}" class="${count > 0 ? tone : 'plain'}"><strong>${formatCount(count)}</strong> ${label}</a>`;
  return html`<nav aria-label="Totals">${[
    figure('findings', counts.error, 'Errors', 'bad'),
    figure('findings', counts.warning, 'Warnings', 'warn'),
    figure('tools-by-route', pages.filter(({ status }) => status === 'inspected').length, 'Pages inspected'),
    figure('budgets-and-coverage', coverage?.seen ?? 0, 'Tools seen'),
    figure('budgets-and-coverage', coverage?.called ?? 0, 'Called'),
    figure('budgets-and-coverage', coverage?.inSuite ?? 0, 'In a suite'),
  ]}</nav>`;
}

/** One page that needs nothing else. It has no script and no link out, and its policy forbids any request. */
export function reportAsHtml(report: CheckReport): string {
  const { url, verdict, problem, audit, pages, tools, suites, skippedLinks } = report;
  const home = audit?.url || url;
  const failedSuites = suites?.filter(({ status }) => STATUS_TONES[status] === 'bad').length ?? 0;
  const remarks = [
    problem ?? `Found ${describeScope(report)}.`,
    ...(failedSuites > 0 ? [`${plural(failedSuites, 'suite')} failed.`] : []),
    ...(audit?.notInspected.some(({ blocksPass }) => blocksPass)
      ? ['Not everything could be inspected.']
      : []),
    ...gateFailures(report),
  ];
  const sections = [
    section('Not inspected', audit?.notInspected, (gaps) =>
      card(list(gaps.map(({ subject, reason }) => html`<strong>${subject}</strong>: ${reason}`))),
    ),
    section('Findings', audit?.findings, (findings) => ruleCards(findings, home)),
    section('Suites', suites, (all) => all.map(suiteCard)),
    section('Probes', report.probes, (all) => card(list(all.map(probeCard)))),
    section('Tools by route', pages, (all) => routeTable(all, home)),
    section('Budgets and coverage', tools, (all) =>
      table(
        ['Tool', 'Name', 'Description', 'Parameters', 'Tokens', 'Coverage'],
        all.map((tool) => toolRow(tool, home)),
      ),
    ),
    section('Muted', audit?.muted, (mutes) =>
      card(
        list(mutes.map((mute) => html`<code>${writeMute(mute)}</code>: ${plural(mute.findings, 'finding')}`)),
      ),
    ),
    section('Links not followed', skippedLinks, (links) =>
      card(
        html`<p>These may sign out or change something.</p>${chips(links.map((link) => shortAddress(link, home)))}`,
      ),
    ),
  ];
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="${report.format} ${report.version}">
<title>${CHECK_VERDICTS[verdict]}: WebMCP check of ${url}</title>
${STYLE}
<header class="${VERDICT_TONES[verdict]}"><p>WebMCP check of <code>${url}</code></p>
<h1>${CHECK_VERDICTS[verdict]}</h1>${remarks.map((remark) => html`<p>${remark}</p>`)}</header>
${audit && figures(audit, report)}
<main>${sections}</main>
<footer>Made by WebMCP Inspector. Budgets are Chrome's recommended lengths, in characters, and tokens are an estimate.
What looks like a password or token is masked.</footer>
</html>
`.markup;
}
