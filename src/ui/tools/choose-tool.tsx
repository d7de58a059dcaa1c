import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Session } from '../../state/session/session.ts';
import { toolsViewStore } from '../../state/tools/view-store.ts';
import { useSession } from '../context.ts';
import { ariaShortcut, isShortcut, shortcutLabel } from '../parts/shortcuts.ts';

export const CHOOSE_KEY = 'K';

/** Focuses an element once the changes made so far are drawn, and before the next key arrives. */
export function focusAfterRender(selector: string): void {
  queueMicrotask(() => {
    const element = document.querySelector<HTMLElement>(selector);
    element?.focus();
    if (element instanceof HTMLInputElement) element.select();
  });
}

function chooseTool(session: Session): void {
  const { view, isToolOpen } = toolsViewStore(session);
  view.value = 'Tools';
  isToolOpen.value = false;
  // A page without tools has no filter, which leaves the focus on the tab.
  focusAfterRender('.view-bar [aria-selected="true"]');
  focusAfterRender('.split-list .filter');
}

export function useChooseToolShortcut(): void {
  const session = useSession();
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (!isShortcut(event, CHOOSE_KEY)) return;
      event.preventDefault();
      if (!document.querySelector('dialog[open]')) chooseTool(session);
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [session]);
}

export function ChooseToolButton(): JSX.Element {
  const session = useSession();
  return (
    <button type="button" aria-keyshortcuts={ariaShortcut(CHOOSE_KEY)} onClick={() => chooseTool(session)}>
      Choose a tool
      <span class="muted" aria-hidden>
        {shortcutLabel(CHOOSE_KEY)}
      </span>
    </button>
  );
}
