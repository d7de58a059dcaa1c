import { type Signal, useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { ViewName } from '../state/tools/view-store.ts';
import { useSession } from './context.ts';
import { lazy } from './parts/lazy.tsx';
import { PageText } from './parts/page-text.tsx';

const ErrorCount = lazy(async () => (await import('./audit/error-count.tsx')).ErrorCount, {
  waitsForPreload: true,
});
const ERROR_COUNT_ID = 'audit-errors';
/** The audit for the count waits this many milliseconds, so that it is no part of opening the panel. */
const AUDIT_DELAY = 1000;

/** A page that makes no use of WebMCP is not audited unasked. */
function AuditErrors(): JSX.Element | null {
  const { all } = useSession().frames;
  const offersTools = useComputed(() =>
    all.value.some(({ tools, rejections, forms }) => tools.length + rejections.length + forms.length > 0),
  ).value;
  useEffect(() => {
    const timer = offersTools ? setTimeout(ErrorCount.preload, AUDIT_DELAY) : undefined;
    return () => clearTimeout(timer);
  }, [offersTools]);
  return offersTools ? <ErrorCount id={ERROR_COUNT_ID} /> : null;
}

function InspectedSite(): JSX.Element {
  const url = useSession().frames.top.value?.url ?? '';
  return (
    <span class="inspected-site muted truncate">
      <PageText text={URL.parse(url)?.host ?? ''} />
    </span>
  );
}

export function ViewTabs({ names, current }: { names: ViewName[]; current: Signal<ViewName> }): JSX.Element {
  function onKeyDown(event: KeyboardEvent): void {
    const index = names.indexOf(current.value);
    const next = { ArrowLeft: index - 1, ArrowRight: (index + 1) % names.length, Home: 0, End: -1 }[
      event.key
    ];
    if (next === undefined) return;
    event.preventDefault();
    const tab = [...(event.currentTarget as Element).querySelectorAll('button')].at(next);
    tab?.focus();
    tab?.click();
  }

  return (
    <div class="view-bar">
      <div role="tablist" aria-label="Views" onKeyDown={onKeyDown}>
        {names.map((name) => (
          <button
            key={name}
            type="button"
            role="tab"
            aria-selected={name === current.value}
            aria-describedby={name === 'Audit' ? ERROR_COUNT_ID : undefined}
            tabIndex={name === current.value ? 0 : -1}
            onClick={() => {
              current.value = name;
            }}
          >
            {name}
            {name === 'Audit' && <AuditErrors />}
          </button>
        ))}
      </div>
      <InspectedSite />
    </div>
  );
}
