import './styles/theme.css';
import './styles/controls.css';
import './styles/marks.css';
import './styles/base.css';
import './styles/layout.css';
import './styles/listbox.css';
import './styles/dialog.css';
import type { ReadonlySignal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import type { PanelSession } from '../state/session/panel-session.ts';
import { toolsViewStore, type ViewName } from '../state/tools/view-store.ts';
import { type Host, HostContext, SessionContext, useSession } from './context.ts';
import { ErrorBoundary } from './parts/error-boundary.tsx';
import { lazy } from './parts/lazy.tsx';
import { useChooseToolShortcut } from './tools/choose-tool.tsx';
import { ToolsView } from './tools/tools-view.tsx';
import { ViewTabs } from './view-tabs.tsx';

const VIEWS = new Map<ViewName, ComponentType>([
  ['Tools', ToolsView],
  ['Calls', lazy(async () => (await import('./calls/calls-view.tsx')).CallsView)],
  ['Audit', lazy(async () => (await import('./audit/audit-view.tsx')).AuditView)],
  ['Suites', lazy(async () => (await import('./suites/suites-view.tsx')).SuitesView)],
  ['Agent', lazy(async () => (await import('./agent/agent-view.tsx')).AgentView)],
]);

const ConfirmDialog = lazy(async () => (await import('./confirm-dialog.tsx')).ConfirmDialog);

function Panel(): JSX.Element {
  const session = useSession();
  const { view } = toolsViewStore(session);
  const View = VIEWS.get(view.value) ?? ToolsView;
  useChooseToolShortcut();
  const question = session.confirmation.current.value;
  return (
    <main class="app">
      <h1 class="visually-hidden">WebMCP Inspector</h1>
      <ViewTabs names={[...VIEWS.keys()]} current={view} />
      <div class="view" role="tabpanel" aria-label={`${view.value} view`}>
        <ErrorBoundary key={view.value}>
          <View />
        </ErrorBoundary>
      </div>
      {question && <ConfirmDialog key={question.id} question={question} />}
    </main>
  );
}

export function App({ session, host }: { session: ReadonlySignal<PanelSession>; host: Host }): JSX.Element {
  return (
    <HostContext.Provider value={host}>
      <SessionContext.Provider key={session.value.tab.id} value={session.value}>
        <Panel />
      </SessionContext.Provider>
    </HostContext.Provider>
  );
}
