import './agent.css';
import { Settings, SquarePen } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { type Connection, hostOf } from '../../core/agent/setup.ts';
import { callsIn, exportTrace, promptIn } from '../../core/agent/transcript.ts';
import { agentOf } from '../../state/agent/agent.ts';
import type { Chat } from '../../state/agent/chat.ts';
import { connection, setupForm } from '../../state/agent/setup-form.ts';
import { setup } from '../../state/agent/setup-store.ts';
import { knownSecretsOf } from '../../state/calls/known-secrets.ts';
import { useSession } from '../context.ts';
import { CopyButton, IconButton } from '../parts/buttons.tsx';
import { useKeptFocus } from '../parts/keep-focus.ts';
import { SaveToSuite } from '../suites/save-to-suite.tsx';
import { Composer } from './composer.tsx';
import { OfferedTools } from './offered-tools.tsx';
import { SetupPane } from './setup-pane.tsx';
import { Transcript } from './transcript.tsx';

function ChatToolbar({ to }: { to: Connection }): JSX.Element {
  const session = useSession();
  const { chat, startOver } = agentOf(session);
  const entries = chat.value.entries.value;
  const keys = setup.value.connections.map(({ key }) => key);
  return (
    <div class="toolbar">
      <IconButton label="Model settings" icon={Settings} onClick={setupForm.open} />
      <span class="grow truncate" title={`${to.model} at ${to.address}`}>
        <code>{to.model}</code> <span class="muted">at {hostOf(to)}</span>
      </span>
      {entries.length > 0 && (
        <>
          <SaveToSuite quiet calls={callsIn(entries)} prompt={promptIn(entries, keys)} />
          <CopyButton
            label="Copy the trace"
            text={() => exportTrace(entries, [...keys, ...knownSecretsOf(session)])}
          />
          <IconButton label="New chat" caption="New chat" icon={SquarePen} onClick={startOver} />
        </>
      )}
    </div>
  );
}

function ChatPane({ chat, to }: { chat: Chat; to: Connection }): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  useKeptFocus(root);
  return (
    <div ref={root} class="agent">
      <ChatToolbar to={to} />
      <OfferedTools scope={chat.scope} provider={to.provider} />
      <Transcript chat={chat} to={to} />
      <Composer chat={chat} to={to} />
    </div>
  );
}

export function AgentView(): JSX.Element {
  const chat = agentOf(useSession()).chat.value;
  const to = connection.value;
  return to && !setupForm.isOpen.value ? <ChatPane chat={chat} to={to} /> : <SetupPane chat={chat} />;
}
