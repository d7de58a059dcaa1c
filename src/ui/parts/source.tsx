import type { JSX } from 'preact';
import { shortLocation } from '../../core/model/stack.ts';
import type { Place } from '../../core/source/place.ts';
import { revealHidden } from '../../core/text/hidden-characters.ts';
import { useHost } from '../context.ts';
import { PageText } from './page-text.tsx';

/** A link in DevTools, and plain text in the side panel. */
export function SourceLink({ place }: { place: Place }): JSX.Element {
  const { openSource } = useHost();
  const text = revealHidden(shortLocation(place));
  const title = revealHidden(
    [`${place.url}:${place.line}:${place.column}`, place.problem ?? []].flat().join('\n'),
  );
  if (!openSource) return <code title={title}>{text}</code>;
  return (
    <button type="button" class="link mono" title={title} onClick={() => openSource(place)}>
      {text}
    </button>
  );
}

/** The lines around a place, with its own marked. */
export function SourceExcerpt({ place: { excerpt, line } }: { place: Place }): JSX.Element | null {
  if (!excerpt) return null;
  return (
    <figure class="source-excerpt mono" aria-label="Source">
      {excerpt.lines.map((text, index) => {
        const number = excerpt.firstLine + index;
        const Line = number === line ? 'mark' : 'div';
        return (
          <Line>
            <span class="line-number">{number}</span>{' '}
            <span>
              <PageText text={text} />
            </span>
          </Line>
        );
      })}
    </figure>
  );
}
