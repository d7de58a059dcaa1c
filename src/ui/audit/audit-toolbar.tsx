import { CircleCheck, CircleHelp, CircleX, Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { type AuditReport, reportOf } from '../../core/audit/report.ts';
import type { Grouping } from '../../core/audit/rows.ts';
import { type AuditVerdict, describeCounts, type Summary, VERDICT_LABELS } from '../../core/audit/summary.ts';
import { exportJson } from '../../core/export/export-json.ts';
import { createMasker } from '../../core/secrets/masker.ts';
import type { Mask } from '../../core/secrets/secrets.ts';
import { auditViewStore } from '../../state/audit/view-store.ts';
import { knownSecretsOf } from '../../state/calls/known-secrets.ts';
import { useSession } from '../context.ts';
import { CopyButton, IconButton } from '../parts/buttons.tsx';
import { FilterBox } from '../parts/filter-box.tsx';
import { type MaskedFile, useMaskedExport } from '../parts/masked-export.tsx';
import { Badge, type BadgeProps } from '../parts/notice.tsx';
import { ScopeSwitch } from '../site/scope-switch.tsx';

const VERDICT_LOOKS: Record<AuditVerdict, Omit<BadgeProps, 'label'>> = {
  pass: { tone: 'success', icon: CircleCheck, hint: 'No errors' },
  fail: { tone: 'danger', icon: CircleX, hint: 'Any error fails the audit' },
  incomplete: { tone: 'warning', icon: CircleHelp, hint: 'No errors, but not everything could be inspected' },
};

export function VerdictBar({ summary }: { summary: Summary }): JSX.Element {
  const { verdict, counts } = summary;
  const session = useSession();
  const { isBehind } = auditViewStore(session);
  const maskedExport = useMaskedExport();

  async function writer(format: (report: AuditReport, mask: Mask) => string): Promise<MaskedFile['write']> {
    const { findSources } = await import('../../state/source/finding-sources.ts');
    const sources = await findSources(session, summary.findings);
    return (masking) => {
      const mask = createMasker(masking).text;
      return format(reportOf(summary, mask, sources), mask);
    };
  }

  async function markdownWriter(): Promise<MaskedFile['write']> {
    return writer((await import('../../core/audit/markdown.ts')).reportAsMarkdown);
  }

  async function exportHtml(): Promise<void> {
    const { htmlWriterFor } = await import('../../state/audit/html-report.ts');
    const write = await writer(htmlWriterFor(session, summary));
    maskedExport.start({ name: 'webmcp-audit.html', type: 'text/html', write });
  }

  return (
    <div class="toolbar verdict-bar">
      <p class="row grow" role="status">
        {isBehind.value ? (
          <Badge tone="neutral" label="Auditing…" />
        ) : (
          <>
            <Badge {...VERDICT_LOOKS[verdict]} label={VERDICT_LABELS[verdict]} />{' '}
            <span>{describeCounts(counts)}</span>
          </>
        )}
      </p>
      <ScopeSwitch />
      <div class="row audit-exports">
        <CopyButton
          label="Copy as Markdown"
          caption="Copy"
          text={async () => (await markdownWriter())({ known: knownSecretsOf(session) })}
        />
        <IconButton
          label="Export as Markdown"
          caption="Markdown"
          icon={Download}
          onClick={async () =>
            maskedExport.start({
              name: 'webmcp-audit.md',
              type: 'text/markdown',
              write: await markdownWriter(),
            })
          }
        />
        <IconButton label="Export as HTML" caption="HTML" icon={Download} onClick={exportHtml} />
        <IconButton
          label="Export as JSON"
          caption="JSON"
          icon={Download}
          onClick={async () =>
            maskedExport.start({ name: 'webmcp-audit.json', write: await writer(exportJson) })
          }
        />
      </div>
      {maskedExport.dialog}
    </div>
  );
}

export function ListControls(): JSX.Element {
  const { filter, grouping, regroup, open } = auditViewStore(useSession());
  return (
    <div class="toolbar">
      <FilterBox label="Filter findings" text={filter} />
      <select
        class="grouping"
        aria-label="Group by"
        value={grouping.value}
        onChange={(event) => regroup(event.currentTarget.value as Grouping)}
      >
        <option value="tool">By tool</option>
        <option value="rule">By rule</option>
      </select>
      <button type="button" class="tool-costs-button" onClick={() => open(undefined)}>
        What the agent sees
      </button>
    </div>
  );
}
