import { isJsonObject, type Json, type JsonObject } from '../../json/json.ts';
import { textOf } from '../../schema/parts.ts';
import { asList } from '../../schema/values.ts';
import { parametersOf } from '../definition.ts';
import { quoteAll, type Rule } from '../rule.ts';

/** `small`, `in_stock` or an emoji, but not `S`, `LHR`, `t2` or `3`. */
const WORDS = /^(?:\p{L}\p{Ll}{2}|\p{Lu}{4}|(?:on|no)$|in[ _-])[\p{L} _-]*$|^\p{Extended_Pictographic}/u;

function listsWords(schema: Json | undefined): boolean {
  const values = isJsonObject(schema) ? asList(schema.enum).filter((value) => value !== null) : [];
  // Among words, an abbreviation such as `BBQ` is clear too.
  return values.filter((value) => typeof value === 'string' && WORDS.test(value)).length > values.length / 2;
}

/** A constant, such as the tag of a union, leaves nothing to explain, and neither does a choice of words. */
function explains(part: JsonObject, index: number): boolean {
  const isConstant = index === 0 && ('const' in part || asList(part.enum).length === 1);
  return (
    isConstant || listsWords(part) || listsWords(part.items) || Boolean(textOf([part], 'description')?.trim())
  );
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
