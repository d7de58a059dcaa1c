import type { JSX } from 'preact';
import type { Explanation } from '../../core/agent/failure.ts';
import { Notice, type Tone } from '../parts/notice.tsx';
import { PageText } from '../parts/page-text.tsx';

export function Explained({ tone, title, advice, words }: Explanation & { tone: Tone }): JSX.Element {
  return (
    <Notice tone={tone} title={title}>
      {advice}
      {words && (
        <pre class="muted">
          <PageText text={words} />
        </pre>
      )}
    </Notice>
  );
}
