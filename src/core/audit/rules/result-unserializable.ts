import type { ReturnKind } from '../../model/call.ts';
import type { Rule, Violation } from '../rule.ts';

const LOSSES: Partial<Record<ReturnKind, Violation[]>> = {
  unserializable: [{ message: 'It is circular or holds a BigInt, so the call failed.' }],
  'opaque-object': [
    { level: 'warning', message: 'It is a Map, an Error, an element or the like, and arrived as {}.' },
  ],
  'not-json': [{ level: 'warning', message: 'It is NaN, a BigInt, a function or the like.' }],
  'ill-formed-string': [{ level: 'warning', message: 'It is a string with a lone surrogate.' }],
};

export const resultUnserializable: Rule = {
  id: 'result-unserializable',
  level: 'error',
  title: 'A result does not survive as JSON',
  why: 'The caller receives text, so what JSON cannot hold is lost.',
  fix: 'Return a string, or plain objects and arrays.',
  call: ({ returnKind }) => (returnKind && LOSSES[returnKind]) ?? [],
};
