import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Tool } from '../core/model/tool.ts';
import type { Place } from '../core/source/place.ts';
import type { PanelSession } from '../state/session/panel-session.ts';

/** What only DevTools can do. */
export interface Host {
  openSource?(place: Place): void;
  /** Stops in the tool's code when `run` calls it. Rejects, without running, if it cannot. */
  pauseIn?(tool: Tool, run: () => Promise<unknown>): Promise<void>;
  revealForm?(tool: Tool): void;
}

export const HostContext = createContext<Host>({});
export const SessionContext = createContext<PanelSession | undefined>(undefined);

export function useHost(): Host {
  return useContext(HostContext);
}

export function useSession(): PanelSession {
  const session = useContext(SessionContext);
  if (!session) throw new Error('A view was rendered outside the app.');
  return session;
}
