import { TOOLS_ANNOUNCEMENT } from '../protocol/port.ts';

/** The badge can wait; waking the worker for every change would slow the panels. */
const INTERVAL = 300;

export interface Announcer {
  countChanged(count: number): void;
  /** Sends at once, for when the document is about to go or has just come back. */
  repeat(): void;
}

export function createAnnouncer(): Announcer {
  let current = 0;
  let announced = 0;
  let resting = false;

  const send = (): void => {
    announced = current;
    if (chrome.runtime.id) chrome.runtime.sendMessage(TOOLS_ANNOUNCEMENT).catch(() => {});
  };

  const sendIfDue = (): void => {
    if (resting || current === announced) return;
    send();
    resting = true;
    setTimeout(() => {
      resting = false;
      sendIfDue();
    }, INTERVAL);
  };

  return {
    countChanged(count) {
      current = count;
      sendIfDue();
    },
    repeat() {
      if (current > 0 || announced > 0) send();
    },
  };
}
