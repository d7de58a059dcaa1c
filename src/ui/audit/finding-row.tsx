import type { JSX } from 'preact';
import { type Finding, subjectOf } from '../../core/audit/finding.ts';
import type { Grouping, Row } from '../../core/audit/rows.ts';
import { countLevels } from '../../core/audit/summary.ts';
import { takeCodePoints } from '../../core/text/code-points.ts';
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

/** `/inputSchema/properties/a/properties/b` reads as `a/b`. The card has the whole pointer. */
const shortPointer = (pointer: string): string =>
  pointer.replace(/^\/inputSchema|\/properties(?=\/)/g, '').slice(1);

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
  return (
    <div class="finding-row">
      <LevelIcon level={finding.level} />{' '}
      <span class="grow truncate">
        <Label finding={finding} of={grouping === 'tool' ? 'rule' : 'tool'} />{' '}
        <code class="muted">
          <PageText text={takeCodePoints(shortPointer(finding.pointer), 100)} />
        </code>
      </span>
    </div>
  );
}
