import { ShieldQuestionMark, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { muteCovering, mutesOn } from '../../core/audit/mutes.ts';
import { missingConsequentialHint, missingUntrustedHint } from '../../core/hints/missing-hints.ts';
import type { Tool } from '../../core/model/tool.ts';
import { siteStateOf } from '../../state/storage/site-store.ts';
import { useSession } from '../context.ts';

const MARKS = [
  {
    ruleId: 'consequential-hint-missing',
    find: missingConsequentialHint,
    Icon: TriangleAlert,
    label: 'consequential?',
    advice: 'It has no consequentialHint, so it runs without asking.',
  },
  {
    ruleId: 'untrusted-hint-missing',
    find: missingUntrustedHint,
    Icon: ShieldQuestionMark,
    label: 'untrusted?',
    advice: 'It has no untrustedContentHint.',
  },
];

/** The hints that a tool seems to lack, unless that guess is muted. They change nothing about how it runs. */
export function HintMarks({ tool }: { tool: Tool }): JSX.Element {
  const top = useSession().frames.top.value;
  const marks = MARKS.map(({ ruleId, find, Icon, label, advice }) => {
    const clue = find(tool);
    if (!clue) return null;
    const { isLoaded, mutedRules } = siteStateOf(top?.origin ?? '').value;
    if (!isLoaded || muteCovering(mutesOn(top, mutedRules), { rule: ruleId, tool: tool.name })) return null;
    return (
      <span key={ruleId} class="badge hint-mark" title={`A guess. ${clue.message} ${advice}`}>
        <Icon aria-hidden /> <span>{label}</span>
      </span>
    );
  });
  return <>{marks}</>;
}
