import { useSignal } from '@preact/signals';
import { BugPlay, Play, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { exportJson } from '../../core/export/export-json.ts';
import { isPending } from '../../core/model/call.ts';
import { needsConfirmation, type Tool } from '../../core/model/tool.ts';
import { plural } from '../../core/text/format.ts';
import { effectsStore } from '../../state/effects/effects.ts';
import type { Workbench } from '../../state/tools/workbench.ts';
import { useHost, useSession } from '../context.ts';
import { CallEffects } from '../effects/call-effects.tsx';
import { CopyButton } from '../parts/buttons.tsx';
import { lazy } from '../parts/lazy.tsx';
import { Notice } from '../parts/notice.tsx';
import { PageText } from '../parts/page-text.tsx';
import { shortcutLabel } from '../parts/shortcuts.ts';
import { singlePress } from '../parts/single-press.ts';
import { CallResult } from '../result/call-result.tsx';
import { JsonText } from '../result/json-text.tsx';
import { HeldValues } from './held-values.tsx';
import { LikelyHints } from './tool-badges.tsx';

const SaveToSuite = lazy(async () => (await import('../suites/save-to-suite.tsx')).SaveToSuite);

interface RunPaneProps {
  tool: Tool;
  isGone: boolean;
  workbench: Workbench;
}

function RunBar({ tool, isGone, workbench }: RunPaneProps): JSX.Element {
  const { draft, lastCall, isBusy, isHeldBack } = workbench;
  const isRunning = lastCall.value !== undefined && isPending(lastCall.value);
  const issues = draft.issues.value.length;
  const canRun = !isGone && !isBusy.value;
  const { pauseIn } = useHost();
  const pauseProblem = useSignal<string | undefined>(undefined);
  function runAndPause(): void {
    pauseProblem.value = undefined;
    pauseIn?.(tool, () => workbench.run(tool, { isDebugged: true })).catch((error: Error) => {
      pauseProblem.value = error.message;
    });
  }
  const Icon = needsConfirmation(tool) ? TriangleAlert : Play;
  return (
    <div class="toolbar run-bar">
      <button
        type="button"
        class="primary"
        aria-disabled={isGone || isRunning}
        aria-keyshortcuts="Control+Enter Meta+Enter"
        {...singlePress(() => canRun && workbench.run(tool))}
      >
        <Icon aria-hidden />
        Run
      </button>
      {isRunning && (
        <button type="button" onClick={workbench.cancel}>
          Cancel
        </button>
      )}
      {issues > 0 && draft.payload.value.ok && !isGone && !isRunning && (
        <button type="button" {...singlePress(() => workbench.run(tool, { skipValidation: true }))}>
          Run anyway
        </button>
      )}
      <LikelyHints tool={tool} />
      <span class={`run-note ${isHeldBack.value ? 'held-back' : 'muted'}`} aria-live="polite">
        {isHeldBack.value && 'Not sent. '}
        {issues > 0
          ? plural(issues, 'problem')
          : !isHeldBack.value && <span class="run-shortcut">{shortcutLabel('Enter')}</span>}
      </span>
      {pauseProblem.value && (
        <span class="run-note held-back" role="alert">
          Not sent: no breakpoint could be set. <PageText text={pauseProblem.value} />
        </span>
      )}
      {lastCall.value && !isRunning && <SaveToSuite calls={[lastCall.value]} quiet />}
      {pauseIn && tool.kind === 'script' && tool.declaration && !isGone && (
        <button
          type="button"
          class="quiet"
          aria-label="Run and pause"
          title="Run and pause in the tool's code"
          aria-disabled={isRunning}
          {...singlePress(() => canRun && runAndPause())}
        >
          <BugPlay aria-hidden />
          <span class="caption">Run and pause</span>
        </button>
      )}
    </div>
  );
}

function Payload({ tool, workbench }: Omit<RunPaneProps, 'isGone'>): JSX.Element {
  const payload = workbench.draft.payload.value;
  const sent = workbench.lastCall.value?.input;
  const isEdited = sent !== undefined && payload.ok && JSON.stringify(payload.value) !== sent;
  return (
    <div class="payload">
      <div class="row section-heading">
        <h3>Payload</h3>
        <span class="grow muted truncate">{isEdited && 'changed since the last run'}</span>
        {payload.ok && <CopyButton label="Copy the input" text={() => exportJson(payload.value)} />}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <section aria-label="Payload" tabIndex={0}>
        {payload.ok ? (
          <>
            <JsonText value={payload.value} />
            <HeldValues tool={tool} input={payload.value} />
          </>
        ) : (
          <Notice tone="danger" title="Nothing can be sent.">
            <PageText text={payload.reason} />
          </Notice>
        )}
      </section>
    </div>
  );
}

export function RunPane(props: RunPaneProps): JSX.Element {
  const call = props.workbench.lastCall.value;
  const session = useSession();
  useEffect(() => effectsStore(session).prepare(props.tool.frame.documentId), [props.tool.id]);
  return (
    <div class="run-pane">
      <RunBar {...props} />
      <div class="run-output">
        <Payload tool={props.tool} workbench={props.workbench} />
        {call && <CallResult key={call.id} call={call} />}
        {call && <CallEffects call={call} />}
      </div>
    </div>
  );
}
