import { SquareTerminal } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { consoleSnippet } from '../../core/export/export-timeline.ts';
import { type Json, parseWithinDepth } from '../../core/json/json.ts';
import { type Call, isOwnCall, isPending, lacksPassword } from '../../core/model/call.ts';
import { originLabel } from '../../core/model/frame-label.ts';
import { toolKey } from '../../core/model/tool.ts';
import { formatTime } from '../../core/text/format.ts';
import { knownSecretsOf } from '../../state/calls/known-secrets.ts';
import { callsViewStore } from '../../state/calls/view-store.ts';
import { toolsViewStore } from '../../state/tools/view-store.ts';
import { workbenchOf } from '../../state/tools/workbench.ts';
import { useSession } from '../context.ts';
import { CallEffects } from '../effects/call-effects.tsx';
import { CopyButton } from '../parts/buttons.tsx';
import { PageText } from '../parts/page-text.tsx';
import { singlePress } from '../parts/single-press.ts';
import { CallResult } from '../result/call-result.tsx';
import { JsonText } from '../result/json-text.tsx';
import { SaveToSuite } from '../suites/save-to-suite.tsx';
import { Comparison } from './comparison.tsx';
import { CALLERS } from './entry-row.tsx';

function RepeatActions({ call, input }: { call: Call; input: Json }): JSX.Element {
  const session = useSession();
  const tool = session.frames.toolByKey(toolKey(call.frame, call.toolName));
  if (!tool) return <span class="muted">The tool is no longer on the page.</span>;

  const runAgain = (): void => {
    const { selectedId } = callsViewStore(session);
    let isShown = false;
    const onProgress = ({ id }: Call): void => {
      if (!isShown) selectedId.value = id;
      isShown = true;
    };
    void session.runner.run(tool, input, { onProgress });
  };
  const edit = (): void => {
    workbenchOf(session, tool).draft.load(input);
    toolsViewStore(session).openTool(tool);
  };
  return (
    <>
      {lacksPassword(call) ? (
        <span class="muted">The form's password was not recorded, so this call cannot be repeated.</span>
      ) : (
        <button type="button" {...singlePress(runAgain)}>
          Run again
        </button>
      )}
      <button type="button" onClick={edit}>
        Edit and run
      </button>
    </>
  );
}

export function CallDetail({ call, back }: { call: Call; back: ComponentChildren }): JSX.Element {
  const session = useSession();
  const { includeSecrets } = callsViewStore(session);
  const input = useMemo(() => parseWithinDepth(call.input ?? ''), [call.input]);
  return (
    <>
      <div class="toolbar detail-header">
        {back}
        <h2 class="mono grow">
          <PageText text={call.toolName} />
        </h2>
        {input !== undefined && (
          <CopyButton
            label="Copy as console snippet"
            caption="Snippet"
            icon={SquareTerminal}
            text={() =>
              consoleSnippet(call, {
                includeSecrets: includeSecrets.value,
                known: knownSecretsOf(session),
              })
            }
          />
        )}
      </div>
      <div class="pane call-detail">
        <div class="row wrap call-actions">
          {isPending(call) && isOwnCall(call) && (
            <button type="button" onClick={() => session.runner.cancel(call)}>
              Cancel
            </button>
          )}
          {!isPending(call) && input !== undefined && <RepeatActions call={call} input={input} />}
          {!isPending(call) && input !== undefined && <SaveToSuite calls={[call]} />}
          <span class="muted">
            By {CALLERS[call.caller]} at {formatTime(call.time)} ·{' '}
            <PageText text={`${call.frame.label} · ${originLabel(call.frame.origin)}`} />
          </span>
        </div>
        <div class="payload">
          <div class="row section-heading">
            <h3>Payload</h3>
            {call.isInputFromForm && <span class="muted">input not seen; the filled form held this</span>}
          </div>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
          <section aria-label="Payload" tabIndex={0}>
            {input === undefined ? (
              <p class="muted">The input was not seen, or was too large to keep.</p>
            ) : (
              <JsonText value={input} />
            )}
          </section>
        </div>
        <CallResult call={call} alwaysCounts />
        <div class="call-extras">
          <CallEffects key={call.id} call={call} />
          <Comparison call={call} />
        </div>
      </div>
    </>
  );
}
