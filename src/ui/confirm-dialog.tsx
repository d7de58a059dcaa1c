import { useSignal } from '@preact/signals';
import { TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { originLabel } from '../core/model/frame-label.ts';
import { type Effect, effectOf } from '../core/model/tool.ts';
import type { OpenQuestion } from '../state/session/confirmation.ts';
import { useSession } from './context.ts';
import { Checkbox } from './parts/checkbox.tsx';
import { Modal } from './parts/modal.tsx';
import { Notice } from './parts/notice.tsx';
import { PageText } from './parts/page-text.tsx';
import { singlePress } from './parts/single-press.ts';
import { JsonText } from './result/json-text.tsx';
import { HeldValues } from './tools/held-values.tsx';

const WHY: Record<Effect, string> = {
  consequential: 'The page marks this tool as consequential: it may pay, send or delete for real.',
  unknown:
    'Hint unknown: this browser or polyfill does not say if the tool is consequential. It may pay, send or delete.',
  'may-change-state': 'This tool may change state.',
  'read-only': 'The page marks this tool as read-only.',
};

const ASKER = {
  inspector: 'Run',
  suite: 'Let the suite run',
  agent: 'Let the model run',
  probe: 'Let the probe run',
};

export function ConfirmDialog({ question }: { question: OpenQuestion }): JSX.Element {
  const { tool, input, caller, remember, answer } = question;
  const remembers = useSignal(false);
  function confirm(): void {
    if (remembers.value) remember?.();
    answer(true);
  }
  // A page that is back from the back/forward cache has the same tools, as new objects.
  const isReplaced = !useSession().frames.tools.value.some(
    ({ id, revision }) => id === tool.id && revision === tool.revision,
  );

  return (
    <Modal
      class="confirm"
      role="alertdialog"
      aria-labelledby="confirm-title"
      aria-describedby="confirm-why"
      onCancel={() => answer(false)}
    >
      <h2 id="confirm-title" class="row">
        <TriangleAlert aria-hidden />
        <span>
          {ASKER[caller]}{' '}
          <code>
            <PageText text={tool.name} />
          </code>{' '}
          on <PageText text={originLabel(tool.frame.origin)} />?
        </span>
      </h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <div class="confirm-body stack" tabIndex={0}>
        <p id="confirm-why">{WHY[effectOf(tool)]}</p>
        {isReplaced && (
          <Notice tone="danger" title="The page has replaced or removed this tool.">
            Confirming will run nothing.
          </Notice>
        )}
        <JsonText value={input} />
        <HeldValues tool={tool} input={input} />
      </div>
      {remember && (
        <Checkbox
          label="Don't ask again for this tool in this chat"
          checked={remembers.value}
          onChange={(checked) => {
            remembers.value = checked;
          }}
        />
      )}
      <div class="row confirm-actions">
        <button type="button" autofocus onClick={() => answer(false)}>
          Cancel
        </button>
        <button type="button" class="primary" {...singlePress(confirm)}>
          Confirm and run
        </button>
      </div>
    </Modal>
  );
}
