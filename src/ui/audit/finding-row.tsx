import type { JSX } from 'preact';
import { type Finding, subjectOf } from '../../core/audit/finding.ts';
import { type Grouping, keyFactsOf, type Row } from '../../core/audit/rows.ts';
import { countLevels } from '../../core/audit/summary.ts';
import { takeCodePoints } from '../../core/text/code-points.ts';
import { formatCount } from '../../core/text/format.ts';
import { Badge } from '../parts/notice.tsx';
import { PageText } from '../parts/page-text.tsx';
import { LevelCounts, LevelIcon } from './levels.tsx';

/** A finding's rule, or its tool and that tool's frame. */
export function Label({ finding, of }: { finding: Finding; of: Grouping }): JSX.Element {
  const { rule, toolName, frame } = finding;
  if (of === 'rule') return <>{rule.title}</>;
  return (
    <>
      <span class={toolName === undefined ? '' : 'mono'}>
        <PageText text={takeCodePoints(subjectOf(finding), 130)} />
      </span>
      {toolName !== undefined && frame.frameId !== 0 && (
        <span class="muted">
          <PageText text={` in ${frame.label}`} />
        </span>
      )}
    </>
  );
}

const FACTS_SHOWN = 5;

export function FindingRow({
  row: { isGroup, findings },
  grouping,
}: {
  row: Row;
  grouping: Grouping;
}): JSX.Element {
  const [finding] = findings;
  if (isGroup) {
    return (
      <div class="finding-row group">
        <span class="grow truncate">
          <Label finding={finding} of={grouping} />
        </span>{' '}
        <LevelCounts counts={countLevels(findings)} />
      </div>
    );
  }
  const facts = new Set(findings.slice(0, FACTS_SHOWN).map(keyFactsOf).filter(Boolean));
  return (
    <div class="finding-row">
      <LevelIcon level={finding.level} />{' '}
      <span class="finding-title truncate">
        <Label finding={finding} of={grouping === 'tool' ? 'rule' : 'tool'} />
      </span>{' '}
      <code class="finding-facts muted truncate">
        <PageText text={takeCodePoints([...facts].join(', '), 100)} />
      </code>{' '}
      {findings.length > 1 && <Badge tone="neutral" label={`×${formatCount(findings.length)}`} />}
    </div>
  );
}
