import { toPointer } from '../json/json.ts';
import type { Call } from '../model/call.ts';
import { type FrameInfo, toolKey } from '../model/tool.ts';
import type { Level, LocatedViolation, Rule } from './rule.ts';

export interface Finding extends Omit<LocatedViolation, 'path' | 'level'> {
  /** The same from one audit to the next, and after a reload. */
  id: string;
  rule: Rule;
  level: Level;
  /** What it is about: a tool's key, or a frame's slot. */
  subjectKey: string;
  /** A JSON pointer into the tool's definition; empty for the tool as a whole. */
  pointer: string;
  /** For a finding about calls: the latest of them, and how many there were. */
  calls?: { latest: Call; count: number };
}

/** Something that the audit could not look at. */
export interface NotInspected {
  subject: string;
  reason: string;
  /** An error could be hiding there, so the audit cannot pass. */
  blocksPass: boolean;
  /** The tool's key, if it is about one tool. */
  subjectKey?: string;
}

export interface AuditResults {
  findings: Finding[];
  notInspected: NotInspected[];
}

export function toFindings(rule: Rule, violations: readonly LocatedViolation[]): Finding[] {
  const uses = new Map<string, number>();
  return violations.map(({ path = [], level = rule.level, ...violation }) => {
    const subjectKey =
      violation.toolName === undefined ? violation.frame.slot : toolKey(violation.frame, violation.toolName);
    const pointer = toPointer(path);
    const idPrefix = `${rule.id} ${level} ${subjectKey} ${pointer}`;
    const earlier = uses.get(idPrefix) ?? 0;
    uses.set(idPrefix, earlier + 1);
    return { ...violation, id: `${idPrefix} ${earlier}`, rule, level, subjectKey, pointer };
  });
}

/** A tool's name, or else its frame's label. */
export function subjectOf({ toolName, frame }: { toolName?: string; frame: FrameInfo }): string {
  return toolName === undefined ? frame.label : toolName || '(no name)';
}
