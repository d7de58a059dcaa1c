import { effectOf, returnsUntrustedContent, type Tool, waitsForPerson } from '../model/tool.ts';
import type { Clue } from './clue.ts';
import { consequentialClue } from './consequential.ts';
import { untrustedClue } from './untrusted.ts';

/** Whether an agent would run it unasked, and no hint says what it does. */
export function runsUnmarked(tool: Tool): boolean {
  return !waitsForPerson(tool) && effectOf(tool) === 'may-change-state';
}

/** A form cannot carry hints. */
export function couldMarkUntrusted(tool: Tool): boolean {
  return tool.kind !== 'form' && !returnsUntrustedContent(tool);
}

export function missingConsequentialHint(tool: Tool): Clue | undefined {
  return runsUnmarked(tool) ? consequentialClue(tool) : undefined;
}

export function missingUntrustedHint(tool: Tool): Clue | undefined {
  return couldMarkUntrusted(tool) ? untrustedClue(tool) : undefined;
}
