import type { JSX } from 'preact';
import { codePointLabel, revealHidden, splitHidden } from '../../core/text/hidden-characters.ts';

/** Past this, hidden characters are spelled out in one text node, not given an element each. */
const MAX_MARKS = 200;

/** Text from a page: never markup, and with hidden characters made visible. */
export function PageText({ text }: { text: string }): JSX.Element {
  const runs = splitHidden(text);
  if (runs.length > MAX_MARKS) return <>{revealHidden(text)}</>;
  return (
    <>
      {runs.map((run) =>
        run.hidden ? (
          <span class="hidden-character" title="Hidden character">
            {codePointLabel(run.text)}
          </span>
        ) : (
          run.text
        ),
      )}
    </>
  );
}
