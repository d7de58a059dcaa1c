import { shortAddress } from '../../core/check/report.ts';
import type { ExportedChange, ExportedEffects } from '../../core/effects/export-effects.ts';
import { describeList, describeTools, NAVIGATION_VERBS } from '../../core/effects/wording.ts';
import { BUDGETS } from '../../core/model/budgets.ts';
import { readResultText } from '../../core/model/read-result.ts';
import { errorsWithin } from '../../core/model/thrown.ts';
import { formatCount, formatDuration } from '../../core/text/format.ts';
import type { CallReport, Refusal } from '../../protocol/headless.ts';
import { framed, titled } from './layout.ts';
import { inline, quoted } from './log-text.ts';

/** Shortens a text of the page's. */
export type Cut = (text: string) => string;

function describeEnd({ outcome, verdict }: CallReport): string {
  switch (outcome.status) {
    case 'running':
      return 'has not ended';
    case 'waiting':
      return 'filled its form, which waits for a person to submit it';
    case 'navigated':
      return 'submitted its form';
    case 'cancelled':
      return 'was cancelled. What it had already done is not undone';
    case 'refused':
      return 'did not run';
    case 'unknown':
      return 'may have run, but its outcome is unknown';
    default:
      return outcome.status === 'returned' && verdict === 'failed' ? 'reported a failure' : verdict;
  }
}

export function callHeading(call: CallReport): string {
  const { tool, durationMs } = call;
  const time = durationMs === undefined ? '' : ` (${formatDuration(durationMs)})`;
  return `${inline(tool)} ${describeEnd(call)}${time}.`;
}

export function outcomeLines(call: CallReport, cut: Cut = String): string[] {
  const { outcome, thrown, source, jsonLd = [], untrusted } = call;
  const section = (title: string, text = '', isUntrusted = untrusted): string[] =>
    titled(title, framed(quoted(cut(text)), isUntrusted));
  const errors = errorsWithin(thrown).flatMap(({ message, properties }) => [
    message,
    ...(properties ? [properties] : []),
  ]);
  return [
    ...(outcome.status === 'returned'
      ? section(
          `Result, ${formatCount(outcome.length)} of ${formatCount(BUDGETS.result.limit)} characters`,
          readResultText(outcome.text).text,
        )
      : []),
    ...section('It threw', errors.join('\n')),
    ...(source ? [`  At ${inline(source)}`] : []),
    ...(outcome.status === 'failed' ? section('An agent is told', outcome.error) : []),
    ...('reason' in outcome ? quoted(cut(outcome.reason)) : []),
    // The tool's hints say nothing about the page that its form led to.
    ...section('JSON-LD of the page that it led to', jsonLd.join('\n'), true),
  ];
}

function describeChange(change: ExportedChange): string {
  const place = change.place.length > 0 ? `${change.place.join(', ')}: ` : '';
  if (change.kind === 'list') return place + describeList(change);
  const { before, after } = change;
  return (
    place + (before && after ? `${before} → ${after}` : after ? `Appeared: ${after}` : `Went: ${before}`)
  );
}

function describeEffects(effects: ExportedEffects, origin: string): string[] {
  const { page = [], console: messages = [], requests = [], navigations, tools, incomplete } = effects;
  return [
    ...messages.map(({ level, text }) => `Console ${level}: ${text}`),
    ...navigations.map(
      ({ target, address }) => `${NAVIGATION_VERBS[target]} ${shortAddress(address, origin)}`,
    ),
    ...page.map(describeChange),
    ...describeTools(tools),
    ...requests.map(
      ({ method, address, status, error }) =>
        `${method} ${shortAddress(address, origin)}: ${error ?? status ?? 'pending'}`,
    ),
    ...(incomplete ? ['More happened than is kept.'] : []),
  ].map(inline);
}

export function effectLines({ effects, origin, untrusted }: CallReport, cut: Cut = String): string[] {
  if (!effects) return [];
  const lines = framed(quoted(cut(describeEffects(effects, origin).join('\n'))), untrusted);
  if (lines.length > 0) return ['Effects', ...lines];
  return [effects.page ? 'No effects were seen.' : 'Its effects on the page could not be watched.'];
}

/** What the reader types to get past each refusal. */
export interface Remedies {
  list: string;
  frame: string;
  force: string;
  allow(allowance: string): string;
}

export function refusalLines(tool: string, refusal: Refusal, remedies: Remedies): string[] {
  const name = inline(tool);
  switch (refusal.status) {
    case 'not-found': {
      const guess = refusal.nearest === undefined ? '' : ` Did you mean ${inline(refusal.nearest)}?`;
      return [`Not run. The page has no tool ${name}.${guess} ${remedies.list}`];
    }
    case 'ambiguous':
      return [
        `Not run. ${name} is in these frames. ${remedies.frame}`,
        ...refusal.frames.map(({ frame, origin }) => `  ${frame} (${inline(origin)})`),
      ];
    case 'invalid':
      return [
        `Not run. The input breaks the schema of ${name}. ${remedies.force}`,
        ...quoted(refusal.issues),
      ];
    case 'declined': {
      const why = refusal.effect === 'unknown' ? 'may be consequential' : 'is consequential';
      return [`Not run. ${name} ${why}. ${remedies.allow(inline(refusal.allowance))}`];
    }
  }
}
