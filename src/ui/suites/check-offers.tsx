import type { JSX } from 'preact';
import type { Call } from '../../core/model/call.ts';
import { checksForChanges } from '../../core/suites/effect-checks.ts';
import { isSame } from '../../core/suites/merge.ts';
import type { TextCheck } from '../../core/suites/page-check.ts';
import { isFollowedByDeparture } from '../../core/suites/record-travel.ts';
import { revealHidden } from '../../core/text/hidden-characters.ts';
import { effectsStore } from '../../state/effects/effects.ts';
import { useSession } from '../context.ts';
import { Checkbox } from '../parts/checkbox.tsx';
import { PageText } from '../parts/page-text.tsx';

/** By the call's id. */
export type ChosenChecks = ReadonlyMap<string, readonly TextCheck[]>;

interface CheckOffersProps {
  calls: readonly Call[];
  chosen: ChosenChecks;
  onChange(chosen: ChosenChecks): void;
}

/** What each call changed on the page, as checks that its step can make. */
export function CheckOffers({ calls, chosen, onChange }: CheckOffersProps): JSX.Element {
  const session = useSession();
  const { reports } = effectsStore(session).sources.value;
  const history = { places: session.places.all, calls: session.timeline.calls.peek() };
  return (
    <>
      {calls.map((call) => {
        const { id, toolName } = call;
        const own = chosen.get(id) ?? [];
        const report = reports.get(id);
        const found =
          report && !isFollowedByDeparture(call, history)
            ? checksForChanges(report.changes, report.routes.length > 0)
            : [];
        // A later report may drop a change, and a check that was chosen must stay in reach.
        const offers = [...found, ...own.filter((check) => !found.some((other) => isSame(other, check)))];
        if (offers.length === 0) return null;
        return (
          <fieldset key={id} class="check-offers">
            <legend class="muted">
              After{' '}
              <code>
                <PageText text={toolName} />
              </code>
              , check that the page
            </legend>
            {offers.map((check) => {
              const others = own.filter((other) => !isSame(other, check));
              return (
                <Checkbox
                  key={`${check.kind} ${check.text}`}
                  label={revealHidden(`${check.kind} "${check.text}"`)}
                  checked={others.length < own.length}
                  onChange={(isOn) => onChange(new Map(chosen).set(id, isOn ? [...others, check] : others))}
                />
              );
            })}
          </fieldset>
        );
      })}
    </>
  );
}
