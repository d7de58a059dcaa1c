import type { JsonObject } from '../../json/json.ts';
import { textOf } from '../../schema/parts.ts';
import { asList } from '../../schema/values.ts';
import { parametersOf } from '../definition.ts';
import { quoteAll, type Rule } from '../rule.ts';

/** A constant, such as the tag of a union, leaves nothing to explain. */
function explains(part: JsonObject, index: number): boolean {
  const isConstant = index === 0 && ('const' in part || asList(part.enum).length === 1);
  return isConstant || Boolean(textOf([part], 'description')?.trim());
}

export const parameterUndescribed: Rule = {
  id: 'parameter-undescribed',
  level: 'warning',
  title: 'Parameter without a description',
  why: 'The model has only the name to go by, so it guesses at units, formats and meaning.',
  fix: 'Add a short description.',
  tool(tool) {
    if (tool.kind === 'form') return [];
    return parametersOf(tool)
      .filter(({ parts }) => !parts.some(explains))
      .map(({ name, path }) => ({ message: 'It has no description.', path, quote: quoteAll(name) }));
  },
};
