import type { JSX } from 'preact';
import type { JsonObject } from '../../core/json/json.ts';
import { describeValue } from '../../core/schema/describe.ts';
import { formatPath } from '../../core/schema/values.ts';
import { choiceFor, type Link, type LinkChoices } from '../../core/suites/links.ts';
import { revealHidden } from '../../core/text/hidden-characters.ts';
import { PageText } from '../parts/page-text.tsx';

interface LinkListProps {
  links: readonly Link[];
  choices: LinkChoices;
  onChange(choices: LinkChoices): void;
}

const describeSource = ({ $from, $after }: JsonObject): string =>
  revealHidden(`From ${$from}${$after ? `, after ${describeValue($after)}` : ''}`);

/** Where each id will come from. One that is ambiguous must be answered before the form can be submitted. */
export function LinkList({ links, choices, onChange }: LinkListProps): JSX.Element {
  return (
    <ul class="link-list" aria-label="Ids from earlier results">
      {links.map((link) => {
        const name = `${link.stepId} ${formatPath(link.path)}`;
        const choice = choiceFor(link, choices);
        return (
          <li key={link.key}>
            <code>
              <PageText text={`${name} = ${describeValue(link.value)}`} />
            </code>
            <select
              required
              aria-label={revealHidden(name)}
              value={choice ?? ''}
              onChange={(event) => onChange({ ...choices, [link.key]: Number(event.currentTarget.value) })}
            >
              {choice === undefined && <option value="">Choose where this comes from</option>}
              {link.sources.map((source, index) => (
                <option value={index}>{describeSource(source)}</option>
              ))}
              <option value={-1}>Always this value</option>
            </select>
          </li>
        );
      })}
    </ul>
  );
}
