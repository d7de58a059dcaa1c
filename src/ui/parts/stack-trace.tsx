import type { JSX } from 'preact';
import { pageFrames, type SourceLocation, shortLocation } from '../../core/model/stack.ts';
import { revealHidden } from '../../core/text/hidden-characters.ts';
import { useHost } from '../context.ts';
import { PageText } from './page-text.tsx';

/** A link in DevTools, and plain text in the side panel. */
export function SourceLink({ location }: { location: SourceLocation }): JSX.Element {
  const { openSource } = useHost();
  const text = revealHidden(shortLocation(location));
  const title = revealHidden(location.url);
  if (!openSource) return <code title={title}>{text}</code>;
  return (
    <button type="button" class="link mono" title={title} onClick={() => openSource(location)}>
      {text}
    </button>
  );
}

export function StackTrace({ stack }: { stack: string | undefined }): JSX.Element | null {
  const frames = pageFrames(stack ?? '');
  if (frames.length === 0) return null;
  return (
    <ol class="stack-trace mono" aria-label="Stack">
      {frames.map((frame) => (
        <li>
          at <PageText text={frame.functionName ?? ''} /> <SourceLink location={frame} />
        </li>
      ))}
    </ol>
  );
}
