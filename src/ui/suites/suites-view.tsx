import './dialogs.css';
import './suites.css';
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { suiteStarterOf } from '../../state/suites/start.ts';
import { type Message, suitesViewStore } from '../../state/suites/view-store.ts';
import { useSession } from '../context.ts';
import { IconButton } from '../parts/buttons.tsx';
import { PageText } from '../parts/page-text.tsx';
import { SplitView } from '../parts/split-view.tsx';
import { StartDialog } from './start-dialog.tsx';
import { NoSuites, SuiteList } from './suite-list.tsx';
import { SuitePane } from './suite-pane.tsx';

/** These have an undo of their own. */
const TEXT_FIELDS = 'input:not([type="checkbox"]), textarea';

function MessageBar({ message, onDismiss }: { message?: Message; onDismiss(): void }): JSX.Element {
  return (
    <div class="suites-message" role="alert">
      {message && (
        <div class={`notice row ${message.tone}`}>
          <span class="grow">
            <PageText text={message.text} />
          </span>
          <IconButton label="Dismiss" icon={X} onClick={onDismiss} />
        </div>
      )}
    </div>
  );
}

function useShortcuts(): void {
  const session = useSession();
  useLayoutEffect(() => {
    const { suite, undo } = suitesViewStore(session);
    const onKeyDown = (event: KeyboardEvent): void => {
      const isUndo = event.key === 'z' && !event.shiftKey && !(event.target as Element).matches(TEXT_FIELDS);
      if (!(event.ctrlKey || event.metaKey) || !(isUndo || event.key === 'Enter')) return;
      // Also while a question is open, so that the shortcut can never press one of its buttons.
      event.preventDefault();
      if (event.repeat || document.querySelector('dialog[open]')) return;
      if (isUndo) void undo();
      else if (suite.value) void suiteStarterOf(session).start([suite.value.id]);
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [session]);
}

export function SuitesView(): JSX.Element {
  const session = useSession();
  const { suite, isSuiteOpen, message } = suitesViewStore(session);
  const request = suiteStarterOf(session).request.value;
  useShortcuts();
  const root = useRef<HTMLDivElement>(null);
  function dismiss(): void {
    root.current?.focus();
    message.value = undefined;
  }
  return (
    <div ref={root} class="suites-view" tabIndex={-1}>
      <MessageBar message={message.value} onDismiss={dismiss} />
      <SplitView
        class="suites"
        isOpen={isSuiteOpen}
        list={<SuiteList />}
        detail={suite.value ? <SuitePane key={suite.value.id} suite={suite.value} /> : <NoSuites />}
      />
      {request && <StartDialog request={request} />}
    </div>
  );
}
