import type { JSX } from 'preact';
import type { Call } from '../../core/model/call.ts';
import { checksForChanges } from '../../core/suites/effect-checks.ts';
import { isSame } from '../../core/suites/merge.ts';
import type { TextCheck } from '../../core/suites/page-check.ts';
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
  const { reports } = effectsStore(useSession()).sources.value;
  return (
    <>
      {calls.map(({ id, toolName }) => {
        const own = chosen.get(id) ?? [];
        const found = checksForChanges(reports.get(id)?.changes ?? []);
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
