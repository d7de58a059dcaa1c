import type { ComponentChildren, JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { describeError } from '../../core/text/format.ts';
import { Notice } from './notice.tsx';

/** Keeps an error in one part from blanking the panel. The error still reaches the console. */
export function ErrorBoundary({ children }: { children: ComponentChildren }): JSX.Element {
  const [error] = useErrorBoundary((caught) => reportError(caught));
  if (!error) return <>{children}</>;
  return (
    <div class="pane">
      <Notice tone="danger" title="The inspector failed to show this.">
        {describeError(error)}
      </Notice>
    </div>
  );
}
