import type { JSX } from 'preact';
import type { Connection } from '../../core/agent/setup.ts';
import { totalUsage } from '../../core/agent/transcript.ts';
import { agentOf } from '../../state/agent/agent.ts';
import type { Chat } from '../../state/agent/chat.ts';
import { useSession } from '../context.ts';
import { PageText } from '../parts/page-text.tsx';
import { singlePress } from '../parts/single-press.ts';
import { TokenUse } from './step-row.tsx';
import { useStrayFocus } from './stray-focus.ts';

function OriginQuestion({ chat, origin }: { chat: Chat; origin: string }): JSX.Element {
  return (
    <div class="notice warning row wrap origin-question" role="alert">
      <p class="grow">
        <strong>
          Offer the tools of <PageText text={origin} /> too?
        </strong>{' '}
        The model could pass them anything in this chat, and would read what they return.
      </p>
      <div class="row">
        <button type="button" onClick={() => chat.scope.decide(origin, false)}>
          Leave them out
        </button>
        <button type="button" onClick={() => chat.scope.decide(origin, true)}>
          Offer them
        </button>
      </div>
    </div>
  );
}

export function Composer({ chat, to }: { chat: Chat; to: Connection }): JSX.Element {
  const { draft } = agentOf(useSession());
  const box = useStrayFocus<HTMLTextAreaElement>();
  const isBusy = chat.isBusy.value;
  const origin = chat.askedOrigin.value;
  const usage = totalUsage(chat.entries.value);
  const canSend = !isBusy && draft.value.trim() !== '';

  function send(): void {
    if (!canSend) return;
    void chat.send(to, draft.value.trim());
    draft.value = '';
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    send();
  }

  return (
    <div class="composer">
      {origin && <OriginQuestion key={origin} chat={chat} origin={origin} />}
      <div class="row">
        <textarea
          ref={box}
          class="grow"
          aria-label="Message"
          placeholder="Give the model a task"
          value={draft.value}
          onInput={(event) => {
            draft.value = event.currentTarget.value;
          }}
          onKeyDown={onKeyDown}
        />
        {usage && <TokenUse usage={usage} />}
        {isBusy ? (
          <button key="stop" type="button" onClick={chat.stop}>
            Stop
          </button>
        ) : (
          <button key="send" type="button" class="primary" disabled={!canSend} {...singlePress(send)}>
            Send
          </button>
        )}
      </div>
    </div>
  );
}
