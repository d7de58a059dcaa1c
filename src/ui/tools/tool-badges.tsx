import { useSignal } from '@preact/signals';
import {
  Bug,
  CircleHelp,
  Eye,
  Pencil,
  Puzzle,
  Ruler,
  ShieldAlert,
  TextCursorInput,
  TriangleAlert,
  Unplug,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { findOverruns } from '../../core/model/budgets.ts';
import {
  EFFECT_LABELS,
  type Effect,
  effectOf,
  isForDebugging,
  needsConfirmation,
  returnsUntrustedContent,
  type Tool,
} from '../../core/model/tool.ts';
import { lazy } from '../parts/lazy.tsx';
import { Badge, type BadgeProps } from '../parts/notice.tsx';

const EFFECTS: Record<Effect, Omit<BadgeProps, 'label'>> = {
  consequential: {
    tone: 'warning',
    icon: TriangleAlert,
    hint: 'Consequential: asks before every run',
  },
  unknown: {
    tone: 'warning',
    icon: CircleHelp,
    hint: 'Hint unknown: may be consequential, so it asks',
  },
  'read-only': { tone: 'success', icon: Eye },
  'may-change-state': { tone: 'neutral', icon: Pencil },
};

export const UNTRUSTED_BADGE: BadgeProps = {
  tone: 'untrusted',
  icon: ShieldAlert,
  label: 'untrusted content',
  hint: "Untrusted content: its results may hold other people's text",
};

function badgesOf(tool: Tool, inList: boolean): BadgeProps[] {
  const effect = effectOf(tool);
  const isOver = tool.tooLarge !== undefined || findOverruns(tool).length > 0;
  const candidates: (BadgeProps | false | undefined)[] = [
    // Most tools may change state, so the list does not repeat it on every row.
    !(inList && effect === 'may-change-state') && { ...EFFECTS[effect], label: EFFECT_LABELS[effect] },
    returnsUntrustedContent(tool) && UNTRUSTED_BADGE,
    isOver && { tone: 'danger', icon: Ruler, label: 'over budget' },
    tool.kind === 'form' && { tone: 'neutral', icon: TextCursorInput, label: 'form' },
    isForDebugging(tool) && { tone: 'neutral', icon: Bug, label: 'debugging' },
    tool.reporter === 'polyfill' && { tone: 'neutral', icon: Puzzle, label: 'polyfilled' },
    // In the list, "polyfilled" says this already.
    (tool.reporter === 'page' || (tool.reporter === 'polyfill' && !inList)) && {
      tone: 'neutral',
      icon: Unplug,
      label: 'reported by the page',
      hint: "Reported by the page's own script, not by the browser",
    },
  ];
  return candidates.filter((badge) => typeof badge === 'object');
}

/** The tone of the line at the edge of a tool's row. */
export function flagOf(tool: Tool): string {
  return needsConfirmation(tool) ? 'warning' : returnsUntrustedContent(tool) ? 'untrusted' : '';
}

export function ToolBadges({ tool, inList = false }: { tool: Tool; inList?: boolean }): JSX.Element {
  return (
    <>
      {badgesOf(tool, inList).map((badge) => (
        <Badge key={badge.label} {...badge} />
      ))}
    </>
  );
}

const HintMarks = lazy(async () => (await import('./hint-marks.tsx')).HintMarks);

/** Marks the hints that a tool seems to lack. The guess is loaded and made only once the panel is idle. */
export function LikelyHints({ tool }: { tool: Tool }): JSX.Element | null {
  const judged = useSignal<Tool | undefined>(undefined);
  useEffect(() => {
    const stop = new AbortController();
    const judge = (): void => {
      if (!stop.signal.aborted) judged.value = tool;
    };
    void scheduler.postTask(judge, { priority: 'background' });
    return () => stop.abort();
  }, [tool]);
  return judged.value?.key === tool.key ? <HintMarks tool={judged.value} /> : null;
}
