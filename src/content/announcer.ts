import { TOOLS_ANNOUNCEMENT } from '../protocol/port.ts';

/** The badge can wait. Waking the worker at once would compete with the panels for the processor. */
const FIRST_DELAY = 150;
const LATER_DELAY = 1000;

export interface Announcer {
  countChanged(count: number): void;
  /** Sends at once, for when the document is about to go or has just come back. */
  repeat(): void;
}

export function createAnnouncer(): Announcer {
  let current = 0;
  let announced = 0;
  let isDue = false;

  const send = (): void => {
    announced = current;
    if (chrome.runtime.id) chrome.runtime.sendMessage(TOOLS_ANNOUNCEMENT).catch(() => {});
  };

  return {
    countChanged(count) {
      current = count;
      if (isDue || current === announced) return;
      isDue = true;
      setTimeout(
        () => {
          isDue = false;
          if (current !== announced) send();
        },
        announced === 0 ? FIRST_DELAY : LATER_DELAY,
      );
    },
    repeat() {
      if (current > 0 || announced > 0) send();
    },
  };
}
