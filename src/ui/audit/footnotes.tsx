import type { JSX } from 'preact';
import type { NotInspected } from '../../core/audit/finding.ts';
import { type Mute, writeMute } from '../../core/audit/mutes.ts';
import type { Summary } from '../../core/audit/summary.ts';
import { formatCount, plural } from '../../core/text/format.ts';
import { auditViewStore } from '../../state/audit/view-store.ts';
import { useSession } from '../context.ts';
import { Fold } from '../parts/fold.tsx';
import { Notice } from '../parts/notice.tsx';
import { PageText } from '../parts/page-text.tsx';
import { FindingCards } from './finding-cards.tsx';
import { isRepeatClick } from './mute-button.tsx';

export function NotInspectedList({ notInspected }: { notInspected: readonly NotInspected[] }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <ul class="footnote-list" aria-label="Not inspected" tabIndex={0}>
      {notInspected.map(({ subject, reason }) => (
        <li>
          <strong>
            <PageText text={subject} />
          </strong>{' '}
          <span class="muted">
            <PageText text={reason} />
          </span>
        </li>
      ))}
    </ul>
  );
}

function MutedList({ muted }: Pick<Summary, 'muted'>): JSX.Element {
  const { setMuted, muteFailure } = auditViewStore(useSession());
  async function unmute(mute: Mute, button: Element): Promise<void> {
    button.closest('.split-list')?.querySelector<HTMLElement>('[role="listbox"]')?.focus();
    await setMuted(mute, false);
  }
  return (
    <>
      {muteFailure.value && <Notice tone="danger" title={muteFailure.value} />}
      <ul class="footnote-list" aria-label="Muted rules">
        {muted.map(({ rule, tool, count }) => (
          <li key={writeMute({ rule: rule.id, tool })} class="row">
            <span class="grow">
              {rule.title}
              {tool !== undefined && (
                <>
                  {' '}
                  in{' '}
                  <code>
                    <PageText text={tool} />
                  </code>
                </>
              )}{' '}
              <span class="muted">{plural(count, 'finding')}</span>
            </span>
            <button
              type="button"
              aria-label={`Unmute ${writeMute({ rule: rule.id, tool })}`}
              onClick={(event) =>
                isRepeatClick(event) || unmute({ rule: rule.id, tool }, event.currentTarget)
              }
            >
              Unmute
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

/** What the verdict leaves out: the parts that were not inspected, earlier findings, and the muted rules. */
export function Footnotes({
  summary: { notInspected, earlier, muted, verdict },
}: {
  summary: Summary;
}): JSX.Element {
  const mutedCount = muted.reduce((sum, { count }) => sum + count, 0);
  return (
    <>
      {notInspected.length > 0 && (
        <Fold
          key={verdict === 'incomplete'}
          class="footnote not-inspected"
          open={verdict === 'incomplete'}
          summary={`Not inspected: ${formatCount(notInspected.length)}`}
        >
          {() => <NotInspectedList notInspected={notInspected} />}
        </Fold>
      )}
      {earlier.length > 0 && (
        <Fold class="footnote" summary={`Earlier: ${plural(earlier.length, 'finding')}`}>
          {() => (
            <section class="footnote-list stack" aria-label="Earlier findings">
              <h2 class="visually-hidden">Earlier findings</h2>
              <p class="muted">
                From code that has since been reloaded, or from another page. They do not count.
              </p>
              <FindingCards findings={earlier} />
            </section>
          )}
        </Fold>
      )}
      {muted.length > 0 && (
        <Fold
          class="footnote"
          summary={`Muted: ${plural(mutedCount, 'finding')} of ${plural(new Set(muted.map(({ rule }) => rule)).size, 'rule')}`}
        >
          {() => <MutedList muted={muted} />}
        </Fold>
      )}
    </>
  );
}
