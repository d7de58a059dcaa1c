import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { describeCounts } from '../../core/audit/summary.ts';
import { plural } from '../../core/text/format.ts';
import { watchAudit } from '../../state/audit/audit.ts';
import { useSession } from '../context.ts';
import { Fold } from '../parts/fold.tsx';
import { FindingCards } from './finding-cards.tsx';
import { NotInspectedList } from './footnotes.tsx';
import { LevelIcon } from './levels.tsx';

/** One line on the tool, which opens into its findings. Only this tool is audited for it. */
export function ToolFindings({ toolKey }: { toolKey: string }): JSX.Element | null {
  const session = useSession();
  const summary = useMemo(() => watchAudit(session, toolKey), [session, toolKey]).summary.value;
  if (!summary) return null;
  const { findings, counts, notInspected } = summary;
  const mutedCount = summary.muted.reduce((sum, { count }) => sum + count, 0);
  if (findings.length + notInspected.length + mutedCount === 0) return null;

  const titles = [...new Set(findings.map(({ rule }) => rule.title))];
  const heading = [
    describeCounts(counts),
    mutedCount > 0 && `${mutedCount} muted`,
    notInspected.length > 0 && 'not fully inspected',
  ];
  return (
    <Fold
      class="tool-findings"
      summary={
        <>
          {findings[0] && <LevelIcon level={findings[0].level} />} Audit: {heading.filter(Boolean).join(', ')}{' '}
          <span class="muted">{titles.join(' · ')}</span>
        </>
      }
    >
      {() => (
        <div class="stack">
          <FindingCards findings={findings} namesTool={false} />
          {notInspected.length > 0 && <NotInspectedList notInspected={notInspected} />}
          {mutedCount > 0 && (
            <p class="muted">{plural(mutedCount, 'finding')} muted. Unmute rules in the Audit view.</p>
          )}
        </div>
      )}
    </Fold>
  );
}
