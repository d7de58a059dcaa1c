import { signal } from '@preact/signals';
import type { ComponentType, FunctionComponent } from 'preact';
import { describeError } from '../../core/text/format.ts';
import { Notice } from './notice.tsx';

export type LazyComponent<Props> = FunctionComponent<Props> & { preload(): void };

/**
 * A component whose code loads on first use, to keep it out of the panel's start-up. With `waitsForPreload`, use
 * alone does not load it, so it can stand in the first render.
 */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  { waitsForPreload = false } = {},
): LazyComponent<Props> {
  const loaded = signal<ComponentType<Props> | undefined>(undefined);
  let isRequested = false;

  const failed =
    (error: unknown): ComponentType<Props> =>
    () => (
      <Notice tone="danger" title="This part could not be loaded. Reopen the panel.">
        {describeError(error)}
      </Notice>
    );
  const preload = (): void => {
    if (isRequested) return;
    isRequested = true;
    void load()
      .catch(failed)
      .then((component) => {
        loaded.value = component;
      });
  };
  const Lazy: FunctionComponent<Props> = (props) => {
    if (!waitsForPreload) preload();
    const Loaded = loaded.value;
    return Loaded ? <Loaded {...props} /> : null;
  };
  return Object.assign(Lazy, { preload });
}
