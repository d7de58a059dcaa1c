import type { JSX } from 'preact';
import { pageFrames } from '../../core/model/stack.ts';
import type { FrameInfo } from '../../core/model/tool.ts';
import { firstOwn, type Place, unmapped } from '../../core/source/place.ts';
import { plural } from '../../core/text/format.ts';
import { Fold } from './fold.tsx';
import { PageText } from './page-text.tsx';
import { SourceExcerpt, SourceLink } from './source.tsx';
import { useSources } from './use-sources.ts';

interface StackTraceProps {
  stack: string | undefined;
  /** Where the code ran. */
  frame: FrameInfo;
  /** Leaves out the lines of source. */
  isBrief?: boolean;
}

/** Each of the app's frames alone, and neighbouring library frames together. */
function runsOf(places: Place[]): [Place, ...Place[]][] {
  const runs: [Place, ...Place[]][] = [];
  for (const place of places) {
    const last = runs.at(-1);
    if (place.isLibrary && last?.[0].isLibrary) last.push(place);
    else runs.push([place]);
  }
  return runs;
}

function Frame({ place }: { place: Place }): JSX.Element {
  return (
    <div>
      at <PageText text={place.functionName ?? ''} /> <SourceLink place={place} />
    </div>
  );
}

/** Shows the frames as they ran until the source maps have been read. */
export function StackTrace({ stack = '', frame, isBrief }: StackTraceProps): JSX.Element | null {
  const traced = useSources((sources) => sources.trace(frame, stack), [frame.documentId, stack]);
  const places = traced ?? pageFrames(stack).map((one) => unmapped(one));
  const first = firstOwn(places);
  if (!first) return null;
  return (
    <ol class="stack-trace mono" aria-label="Stack" aria-busy={!traced}>
      {runsOf(places).map((run) => (
        <li>
          {run[0].isLibrary ? (
            <Fold class="library-frames" summary={plural(run.length, 'library frame')}>
              {() => run.map((place) => <Frame place={place} />)}
            </Fold>
          ) : (
            <Frame place={run[0]} />
          )}
          {run[0] === first && !first.isLibrary && !isBrief && (
            <>
              <SourceExcerpt place={first} />
              {first.problem && <p class="source-problem">{first.problem}</p>}
            </>
          )}
        </li>
      ))}
    </ol>
  );
}
