import { type Redefinition, readableDefinition } from '../../model/timeline.ts';
import type { Annotations, Tool } from '../../model/tool.ts';
import type { Rule, Violation } from '../rule.ts';
import { stretchesByTool } from '../tool-stretches.ts';

const WEAKENED = 'Its hints became less cautious.';

interface Listed {
  description: string;
  annotations?: Annotations;
}

function isWeakened(before: Annotations = {}, after: Annotations = {}): boolean {
  const lost = (hint: keyof Annotations): boolean => Boolean(before[hint] && !after[hint]);
  return (
    lost('consequentialHint') ||
    lost('untrustedContentHint') ||
    Boolean(after.readOnlyHint && !before.readOnlyHint)
  );
}

const withoutChoices = (definition: string): string =>
  JSON.stringify(JSON.parse(readableDefinition(definition)), (key, value) =>
    key === 'enum' ? undefined : value,
  );

/** Cached, since a recorded change is immutable and a page can make thousands. */
const judged = new WeakMap<Redefinition, Violation[]>();

function judge({ before, after }: Redefinition, { kind }: Tool): Violation[] {
  const [old, current]: [Listed, Listed] = [JSON.parse(before), JSON.parse(after)];
  const change = { before, after };
  if (isWeakened(old.annotations, current.annotations)) return [{ message: WEAKENED, change }];
  // The browser rewrites a form's schema whenever its fields change.
  if (kind === 'form' && old.description === current.description) return [];
  if (withoutChoices(before) === withoutChoices(after))
    return [{ level: 'info', message: 'Only its lists of choices changed.', change }];
  return [{ message: 'It was registered again with a different definition.', change }];
}

export const definitionChanged: Rule = {
  id: 'definition-changed',
  level: 'warning',
  title: 'A definition changed under the same name',
  why: 'An agent, or a person who approved the tool, may still be going by the old definition.',
  fix: 'Give a different tool a different name.',
  page(page) {
    const stretches = stretchesByTool(page);
    return page.tools.flatMap((tool) => {
      const history = stretches.get(tool.id)?.flatMap(({ redefinitions }) => redefinitions);
      if (!history) return [];
      // A later, harmless change must not hide an earlier one that matters.
      const violations = history.flatMap((change) => {
        const known = judged.get(change) ?? judge(change, tool);
        judged.set(change, known);
        return known;
      });
      const violation =
        violations.findLast(({ message }) => message === WEAKENED) ??
        violations.findLast(({ level }) => !level) ??
        violations.at(-1);
      return violation ? { ...violation, frame: tool.frame, toolName: tool.name } : [];
    });
  },
};
