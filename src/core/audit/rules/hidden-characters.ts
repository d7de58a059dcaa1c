import { splitHidden } from '../../text/hidden-characters.ts';
import { scanTexts } from '../definition.ts';
import type { Quote, Rule } from '../rule.ts';

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}]/u;
const DIRECTION_MARK = /[\u061c\u200e\u200f\u2066-\u2069]/;
/** Hidden characters that a script needs, each after a character of that script; and the soft hyphen. */
const AT_WORK = new RegExp(
  [
    /(?<=(?![\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{DI}])[\p{L}\p{M}])(?:\u200c|\u200d)/u,
    /(?<=[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}])\u200b/u,
    /(?<=[\p{sc=Han}\p{sc=Mongolian}\p{Extended_Pictographic}])\p{Variation_Selector}/u,
    /(?<=\p{L})\u00ad(?=\p{L})/u,
    /(?<=\u{1f3f4}[\u{e0061}-\u{e007a}]{0,6})[\u{e0061}-\u{e007a}]{0,6}\u{e007f}/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'uy',
);

function findHidden(text: string): Quote | undefined {
  const runs = splitHidden(text);
  const needsDirection = runs.length > 1 && RIGHT_TO_LEFT.test(text);
  let quote: Quote | undefined;
  let end = 0;
  for (const run of runs) {
    const start = end;
    end += run.text.length;
    if (!run.hidden || (needsDirection && DIRECTION_MARK.test(run.text))) continue;
    AT_WORK.lastIndex = start;
    if (!AT_WORK.test(text)) quote = { text, start: quote?.start ?? start, end };
  }
  return quote;
}

export const hiddenCharacters: Rule = {
  id: 'hidden-characters',
  level: 'warning',
  isGuess: true,
  title: 'Hidden characters',
  why: 'A model reads them and a person does not, so the two see different text.',
  fix: 'Remove them. If you did not put them there, find out where the text came from.',
  tool: (tool) => scanTexts(tool, 'It holds invisible or direction-changing characters.', findHidden),
};
