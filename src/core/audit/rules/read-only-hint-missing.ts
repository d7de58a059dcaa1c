import { readTool } from '../../hints/action.ts';
import { effectOf, isForDebugging } from '../../model/tool.ts';
import type { Rule } from '../rule.ts';
import { violationOnName } from '../wording.ts';

/** Searches are left out: on a page they mostly change the view, and are right to go without the hint. */
const ONLY_READS = /^(?:get|list|read|lookup|count|describe)$/;
const DOES_MORE =
  /\b(?:navigat|open|display|show|render|updat|highlight|scroll|select|mark|creat|sav|stor|start|generat|clear|refresh|sync|add|remov|set)(?:e|e?s|ing|ting)?\b/i;

export const readOnlyHintMissing: Rule = {
  id: 'read-only-hint-missing',
  level: 'info',
  isGuess: true,
  title: 'Sounds read-only, but lacks readOnlyHint',
  why: 'Agents take it for a tool that changes things, and may ask the person before each call.',
  fix: 'Add annotations: { readOnlyHint: true }, if it changes nothing, not even the view. If it does, say so in the description.',
  tool(tool) {
    if (tool.kind === 'form' || effectOf(tool) !== 'may-change-state' || isForDebugging(tool)) return [];
    if (tool.declaration?.annotations?.readOnlyHint === false) return [];
    const { named, described, name, summary } = readTool(tool);
    const reads = named && ONLY_READS.test(named.verb) && described?.kind === 'read';
    return reads && !/ (?:and|or) /.test(name) && !DOES_MORE.test(summary)
      ? [violationOnName(tool, 'Its name and its description both say that it reads.')]
      : [];
  },
};
