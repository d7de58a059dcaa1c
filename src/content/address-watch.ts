import { now } from '../core/util/clock.ts';
import type { FrameUpdate } from '../protocol/port.ts';
import { documentAddress } from '../webmcp/identity.ts';

/** Reports each change of address, with what tells a person's navigation from a tool's. */
export function watchAddress(publish: (update: FrameUpdate) => void, signal: AbortSignal): void {
  navigation.addEventListener(
    'currententrychange',
    () => publish({ type: 'address', url: documentAddress(), time: now() }),
    { signal },
  );
  if (window !== top) return;

  let inputTime = 0;
  const onInput = ({ isTrusted }: Event): void => {
    if (isTrusted) inputTime = now();
  };
  for (const type of ['pointerdown', 'click', 'keydown'])
    addEventListener(type, onInput, { signal, capture: true, passive: true });
  navigation.addEventListener(
    'navigate',
    (event) => {
      // The browser's Back button sends the page no click.
      if (event.userInitiated && event.navigationType === 'traverse') onInput(event);
      publish({ type: 'departure', time: now(), inputTime });
    },
    { signal },
  );
}
