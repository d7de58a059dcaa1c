import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Connection } from '../../core/agent/setup.ts';
import type { ChatEntry } from '../../core/agent/transcript.ts';
import type { Chat } from '../../state/agent/chat.ts';
import { PageText } from '../parts/page-text.tsx';
import { CallRow } from './call-row.tsx';
import { Disclosure } from './disclosure.tsx';
import type { RowPosition } from './expandable.tsx';
import { Explained } from './explained.tsx';
import { StepRow } from './step-row.tsx';
import { Working } from './working.tsx';

function Row({ entry, ...position }: { entry: ChatEntry } & RowPosition): JSX.Element {
  // Streaming changes only the last entry, many times a second.
  return useMemo(() => {
    if (entry.type === 'step') return <StepRow entry={entry} {...position} />;
    if (entry.type === 'call') return <CallRow entry={entry} {...position} />;
    if (entry.type === 'halt') return <Explained tone={entry.isFailure ? 'danger' : 'neutral'} {...entry} />;
    return (
      <h2 class="prompt">
        <PageText text={entry.text} />
      </h2>
    );
  }, [entry]);
}

export function Transcript({ chat, to }: { chat: Chat; to: Connection }): JSX.Element {
  const entries = chat.entries.value;
  const isBusy = chat.isBusy.value;
  const wait = chat.waiting.value;
  const last = entries.at(-1);
  const pane = useRef<HTMLDivElement>(null);

  // Measured before this render lands: the end is followed unless the person has left it to read.
  const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = pane.current ?? {};
  const follows = scrollHeight - scrollTop - clientHeight < 100 || last?.type === 'prompt';
  function follow(): void {
    if (last && follows) pane.current?.scrollTo({ top: pane.current.scrollHeight });
  }
  useLayoutEffect(follow, [last, isBusy, chat.askedOrigin.value]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <div ref={pane} class="pane transcript" role="log" aria-label="Chat" tabIndex={0}>
      {!last && <Disclosure to={to} />}
      <div aria-busy={isBusy}>
        {entries.map((entry, index) => (
          <Row entry={entry} index={index} expanded={chat.expanded} />
        ))}
      </div>
      {wait && <Working wait={wait} to={to} onAskAgain={() => chat.askAgain(to)} onSilent={follow} />}
      {isBusy && !wait && !chat.askedOrigin.value && last?.type !== 'call' && (
        <p class="said muted">Working…</p>
      )}
      {!isBusy && last?.type === 'halt' && (
        <button type="button" onClick={() => chat.send(to)}>
          {last.isFailure ? 'Try again' : 'Continue'}
        </button>
      )}
    </div>
  );
}
