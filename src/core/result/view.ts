import { hasInexactNumber } from '../json/inexact-numbers.ts';
import type { Json } from '../json/json.ts';
import { BUDGETS, isOverBudget } from '../model/budgets.ts';
import { type Returned, readResult } from '../model/call.ts';
import { mayHoldImage, takeImages } from './images.ts';

/** What there is to show of a result besides its text. */
export interface ResultView {
  images: string[];
  /** Missing if the text says it as well, or if parsing would round a number. */
  value?: Json;
  /** The value came in an MCP envelope. */
  isUnwrapped: boolean;
  /** The value alone is over the budget too, so it waits behind "Show all". */
  isLong: boolean;
}

const ENVELOPE_START = /^\s*\{\s*"(?:content|structuredContent|isError|_meta)"/;

/** A long result is parsed only if it is all wanted, or may be much shorter out of its envelope. */
export function viewOf(result: Returned, wantsAll: boolean): ResultView {
  const isOver = isOverBudget('result', result.length);
  const hasImages = mayHoldImage(result.text);
  if (isOver && !wantsAll && !hasImages && !ENVELOPE_START.test(result.text))
    return { images: [], isUnwrapped: false, isLong: true };

  const { value: whole, envelope } = readResult(result);
  const { rest: value, images } = hasImages ? takeImages(whole) : { rest: whole, images: [] };
  const isUnwrapped = envelope !== undefined && whole !== envelope;
  const isWorthShowing = isUnwrapped || images.length > 0 || (typeof value === 'object' && value !== null);
  const isShown = isWorthShowing && !hasInexactNumber(result.text);
  return {
    images: hasImages && isUnwrapped ? [...new Set([...takeImages(envelope).images, ...images])] : images,
    value: isShown ? value : undefined,
    isUnwrapped,
    isLong: isOver && (!isShown || JSON.stringify(value).length > BUDGETS.result.limit),
  };
}
