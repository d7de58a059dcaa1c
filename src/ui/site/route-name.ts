import type { Place } from '../../core/site/route.ts';
import { takeCodePoints } from '../../core/text/code-points.ts';

/** A route as the address bar would show it, with its letters unescaped. */
export function describeRoute({ route }: Place): string {
  try {
    return takeCodePoints(decodeURI(route), 120);
  } catch {
    return takeCodePoints(route, 120);
  }
}
