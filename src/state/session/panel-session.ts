import type { Tab } from '../../protocol/tab.ts';
import { type Confirmation, createConfirmation } from './confirmation.ts';
import { createSession, type Session } from './session.ts';

/** A session in which a person answers the questions. */
export interface PanelSession extends Session {
  confirmation: Confirmation;
}

export function createPanelSession(tab: Tab): PanelSession {
  const confirmation = createConfirmation();
  return { ...createSession(tab, confirmation.ask), confirmation };
}
