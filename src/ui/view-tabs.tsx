import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { ViewName } from '../state/tools/view-store.ts';
import { useSession } from './context.ts';
import { PageText } from './parts/page-text.tsx';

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
            tabIndex={name === current.value ? 0 : -1}
            onClick={() => {
              current.value = name;
            }}
          >
            {name}
          </button>
        ))}
      </div>
      <InspectedSite />
    </div>
  );
}
