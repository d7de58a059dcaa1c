import { type ReadonlySignal, signal } from '@preact/signals';

function mediaSignal(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener('change', () => {
    matches.value = media.matches;
  });
  return matches;
}

export const viewportHeight = signal(innerHeight);
addEventListener('resize', () => {
  viewportHeight.value = innerHeight;
});

/** Too narrow for a list beside its detail. */
export const isNarrow = mediaSignal('(width < 720px)');
/** As when DevTools is docked below the page. */
export const isShort = mediaSignal('(height < 420px)');
