import { parametersOf } from '../definition.ts';
import { quoteAll, type Rule } from '../rule.ts';

const TYPING = ['type', 'enum', 'const', '$ref', 'anyOf', 'oneOf'];

export const parameterUntyped: Rule = {
  id: 'parameter-untyped',
  level: 'info',
  title: 'Parameter without a type',
  why: 'The model may send any kind of value, and some providers refuse such a schema.',
  fix: 'Give it a type or an enum.',
  tool: (tool) =>
    parametersOf(tool)
      .filter(({ parts }) => !parts.some((part) => TYPING.some((keyword) => keyword in part)))
      .map(({ name, path }) => ({ message: 'It has no type, enum or const.', path, quote: quoteAll(name) })),
};
