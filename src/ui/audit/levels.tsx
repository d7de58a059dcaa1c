import { CircleX, Info, type LucideIcon, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { LEVELS, type Level } from '../../core/audit/rule.ts';
import { type Counts, describeCounts, LEVEL_NOUNS } from '../../core/audit/summary.ts';
import { formatCount } from '../../core/text/format.ts';
import type { Tone } from '../parts/notice.tsx';

export const LEVEL_LOOKS: Record<Level, { tone: Tone; icon: LucideIcon }> = {
  error: { tone: 'danger', icon: CircleX },
  warning: { tone: 'warning', icon: TriangleAlert },
  info: { tone: 'neutral', icon: Info },
};

export function LevelIcon({ level }: { level: Level }): JSX.Element {
  const { tone, icon: Icon } = LEVEL_LOOKS[level];
  return <Icon class={`level-icon ${tone}`} role="img" aria-hidden={false} aria-label={LEVEL_NOUNS[level]} />;
}

/** An icon and a number for each level that occurs. */
export function LevelCounts({ counts }: { counts: Counts }): JSX.Element {
  const label = describeCounts(counts);
  return (
    <span class="level-counts" role="img" aria-label={label} title={label}>
      {LEVELS.filter((level) => counts[level] > 0).map((level) => (
        <span key={level}>
          <LevelIcon level={level} />
          {formatCount(counts[level])}
        </span>
      ))}
    </span>
  );
}
