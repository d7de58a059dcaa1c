import { missingConsequentialHint, runsUnmarked } from '../../hints/missing-hints.ts';
import type { NetworkRequest } from '../../model/activity.ts';
import { waitsForPerson } from '../../model/tool.ts';
import { requestsByTool } from '../requests-by-tool.ts';
import { quoteAll, type Rule } from '../rule.ts';

const PAYS_OR_SENDS =
  /\/(?:orders|payments?|charges|purchases?|bookings|reservations|refunds|transfers|send)\/?$/i;
const EASILY_UNDONE = /cart|basket|wishlist|favou?rite|bookmark|like|reaction|session|draft/i;

export function isCostly({ method, address }: NetworkRequest): boolean {
  const path = URL.parse(address)?.pathname ?? '';
  return (
    (method === 'DELETE' || (method === 'POST' && PAYS_OR_SENDS.test(path))) && !EASILY_UNDONE.test(path)
  );
}

export const consequentialHintMissing: Rule = {
  id: 'consequential-hint-missing',
  level: 'warning',
  isGuess: true,
  title: 'Pays, sends or deletes without consequentialHint',
  why: 'An agent may run it without asking the person.',
  fix: 'Add annotations: { consequentialHint: true }. On a form, remove toolautosubmit.',
  tool(tool) {
    const declared = tool.declaration?.annotations;
    if (declared?.destructiveHint && !declared.consequentialHint && !waitsForPerson(tool)) {
      return [
        {
          message: "It has MCP's destructiveHint, which the browser drops.",
          path: ['annotations', 'destructiveHint'],
          quote: quoteAll(`destructiveHint: ${JSON.stringify(declared.destructiveHint)}`),
        },
      ];
    }
    const clue = missingConsequentialHint(tool);
    return clue ? [clue] : [];
  },
  page: (page) =>
    requestsByTool(page, isCostly, (tool) => runsUnmarked(tool) && !missingConsequentialHint(tool)).map(
      (found) => ({ ...found, message: 'This was sent while it ran.' }),
    ),
};
