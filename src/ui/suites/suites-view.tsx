import './dialogs.css';
import './suites.css';
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { suiteStarterOf } from '../../state/suite-start.ts';
import { suitesBrowserOf } from '../../state/suites-browser.ts';
import { useSession } from '../context.ts';
import { IconButton } from '../parts/buttons.tsx';
import { PageText } from '../parts/page-text.tsx';
import { SplitView } from '../parts/split-view.tsx';
import { StartDialog } from './start-dialog.tsx';
import { SuiteList } from './suite-list.tsx';
import { SuitePane } from './suite-pane.tsx';

function MessageBar(): JSX.Element {
  const { message } = suitesBrowserOf(useSession());
  const dismiss = (): void => {
    message.value = undefined;
  };
  return (
    <div class="suites-message" role="alert">
      {message.value && (
        <div class={`notice row ${message.value.tone}`}>
          <span class="grow">
            <PageText text={message.value.text} />
          </span>
          <IconButton label="Dismiss" icon={X} onClick={dismiss} />
        </div>
      )}
    </div>
  );
}

function useShortcuts(): void {
  const session = useSession();
  useLayoutEffect(() => {
    const { suite, undo } = suitesBrowserOf(session);
    const onKeyDown = (event: KeyboardEvent): void => {
      // A text field has an undo of its own.
      const isUndo =
        event.key === 'z' && !event.shiftKey && !(event.target as Element).matches('input, textarea');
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
  const { suite, isSuiteOpen } = suitesBrowserOf(session);
  const request = suiteStarterOf(session).request.value;
  useShortcuts();
  return (
    <>
      <MessageBar />
      {suite.value ? (
        <SplitView
          class="suites"
          isOpen={isSuiteOpen}
          list={<SuiteList />}
          detail={<SuitePane key={suite.value.id} suite={suite.value} />}
        />
      ) : (
        <SuiteList />
      )}
      {request && <StartDialog request={request} />}
    </>
  );
}
