import './effects.css';
import { useSignal } from '@preact/signals';
import { CircleX, CornerUpRight, TriangleAlert, Wrench } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { shortAddress } from '../../core/check/report.ts';
import { type ConsoleMessage, type Effects, SETTLE_TIME } from '../../core/effects/effects.ts';
import { EFFECT_LIMITS } from '../../core/effects/limits.ts';
import { describeTools, NAVIGATION_VERBS } from '../../core/effects/wording.ts';
import { type Call, endOf, isPending } from '../../core/model/call.ts';
import { formatCount, plural } from '../../core/text/format.ts';
import type { HighlightCommand } from '../../protocol/effects.ts';
import { effectsStore } from '../../state/effects/effects.ts';
import { useSession } from '../context.ts';
import { Fold } from '../parts/fold.tsx';
import { PageText } from '../parts/page-text.tsx';
import { UntrustedFrame } from '../result/result-text.tsx';
import { ChangeRow } from './change-row.tsx';
import { RequestRows } from './request-rows.tsx';

/** The result is drawn first. A quick call's first report takes about this long anyway. */
const HEAD_START = 50;
const SHORT_MESSAGE = 140;

const LEVELS = { warning: 'Console warning', error: 'Console error', uncaught: 'Uncaught' };
const CUTS = {
  time: `The page was watched for the first ${EFFECT_LIMITS.time / 1000} seconds only.`,
  size: 'The page is too large, or changed too much, to follow all of it.',
};

function MessageRow({ message: { level, text, count } }: { message: ConsoleMessage }): JSX.Element {
  const isOpen = useSignal(false);
  const Icon = level === 'warning' ? TriangleAlert : CircleX;
  const content = (
    <>
      <Icon aria-hidden />
      <span class="effect-text">
        <span class="effect-label">{LEVELS[level]}</span> <PageText text={text} />
      </span>
      {count > 1 && <span class="meter"> ×{formatCount(count)}</span>}
    </>
  );
  const className = `effect message ${level === 'warning' ? 'warning' : 'danger'}`;
  if (text.length <= SHORT_MESSAGE) return <li class={className}>{content}</li>;
  const toggle = (): void => {
    isOpen.value = !isOpen.value;
  };
  return (
    <li>
      <button type="button" class={className} aria-expanded={isOpen.value} onClick={toggle}>
        {content}
      </button>
    </li>
  );
}

/** What was not seen is said, so that silence never reads as "nothing happened". */
function notesOn({ page, hasNetwork }: Effects, isSettled: boolean, hasRows: boolean): string[] {
  const isQuiet = isSettled && page?.changes.length === 0 && !page.cutShort;
  return [
    !isSettled && !hasRows && 'Watching…',
    isQuiet &&
      (hasRows
        ? 'No text or value changed on the page.'
        : 'Nothing changed on the page, and nothing else was seen.'),
    page?.moreChanges && `And ${plural(page.moreChanges, 'more change')}.`,
    page?.moreMessages && `And ${plural(page.moreMessages, 'more message')}.`,
    page?.cutShort && CUTS[page.cutShort],
    isSettled && !page && 'The page and its console were not watched during this call.',
    !hasNetwork && 'Requests and navigations of that time were not recorded, or are no longer kept.',
  ].filter((note) => typeof note === 'string');
}

/** Whether a time has come. Undefined never does. */
function useHasPassed(time: number | undefined): boolean {
  const passed = useSignal<number | undefined>(undefined);
  const hasPassed = time !== undefined && (passed.value === time || Date.now() >= time);
  useEffect(() => {
    if (time === undefined || hasPassed) return undefined;
    const timer = setTimeout(() => {
      passed.value = time;
    }, time - Date.now());
    return () => clearTimeout(timer);
  }, [time]);
  return hasPassed;
}

function EffectList({ call }: { call: Call }): JSX.Element | null {
  const store = effectsStore(useSession());
  const effects = store.of(call);
  const isOverdue = useHasPassed(isPending(call) ? undefined : endOf(call) + SETTLE_TIME);
  if (!effects) return null;
  const { page, requests, navigations } = effects;
  const highlight = (command: HighlightCommand): void => store.highlight(call, command);
  const tools = describeTools(effects.tools);
  const hasRows = [page?.changes, page?.messages, requests, navigations, tools].some((rows) => rows?.length);
  const isSettled = page && store.isWatching(call) ? page.isSettled : isOverdue;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <div class="effects-body" tabIndex={0} aria-busy={!isSettled}>
      <UntrustedFrame
        when={call.untrusted && Boolean(page?.changes.length)}
        isRepeat={call.outcome.status === 'returned'}
      >
        {hasRows && (
          <ul>
            {page?.messages.map((message) => (
              <MessageRow key={message.level + message.text} message={message} />
            ))}
            <RequestRows requests={requests} call={call} />
            {navigations.map(({ target, address }) => (
              <li class="effect">
                <CornerUpRight aria-hidden />
                <span class="effect-text">
                  {NAVIGATION_VERBS[target]}{' '}
                  <code title={address}>
                    <PageText text={shortAddress(address, call.frame.origin)} />
                  </code>
                </span>
              </li>
            ))}
            {page?.changes.map((change) => (
              <ChangeRow change={change} highlight={highlight} />
            ))}
            {tools.map((text) => (
              <li key={text} class="effect">
                <Wrench aria-hidden />
                <span class="effect-text">
                  <PageText text={text} />
                </span>
              </li>
            ))}
          </ul>
        )}
      </UntrustedFrame>
      {notesOn(effects, isSettled, hasRows).map((note) => (
        <p key={note} class="muted">
          {note}
        </p>
      ))}
      {page && page.background.length > 0 && (
        <Fold
          class="effects-background"
          summary={`${formatCount(page.background.length)} more, also changing without the call`}
        >
          {() => (
            <ul>
              {page.background.map((change) => (
                <ChangeRow change={change} highlight={highlight} />
              ))}
            </ul>
          )}
        </Fold>
      )}
    </div>
  );
}

/** What happened in the tab while a call ran. The same in every view. */
export function CallEffects({ call }: { call: Call }): JSX.Element | null {
  const isDue = useHasPassed(call.time + HEAD_START);
  const section = useRef<HTMLElement>(null);
  // It keeps the room that the last call took, or Run would move under the pointer with each press.
  const minHeight = useMemo(() => section.current?.offsetHeight, [call.id]);
  if ((!isDue && !minHeight) || call.outcome.status === 'refused') return null;
  return (
    <section
      ref={section}
      class="effects"
      aria-label="Effects"
      style={{ minHeight: minHeight && `${minHeight}px` }}
    >
      <div class="row section-heading">
        <h3>Effects</h3>
        <span class="muted truncate" title="Something other than the call may have caused these.">
          seen with the call, may be unrelated
        </span>
      </div>
      {isDue && <EffectList key={call.id} call={call} />}
    </section>
  );
}
