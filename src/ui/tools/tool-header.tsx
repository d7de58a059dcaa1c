import { CodeXml, Crosshair } from 'lucide-preact';
import type { JSX } from 'preact';
import { ACCESS_ADVICE } from '../../core/model/access-advice.ts';
import { findOverruns } from '../../core/model/budgets.ts';
import { originLabel } from '../../core/model/frame-label.ts';
import type { Tool } from '../../core/model/tool.ts';
import { waitsForPerson } from '../../core/model/tool.ts';
import { plural } from '../../core/text/format.ts';
import { toolsViewStore } from '../../state/tools/view-store.ts';
import { useHost, useSession } from '../context.ts';
import { BudgetedText, BudgetMeter } from '../parts/budget.tsx';
import { BackButton, CopyButton, IconButton } from '../parts/buttons.tsx';
import { lazy } from '../parts/lazy.tsx';
import { Notice } from '../parts/notice.tsx';
import { PageText } from '../parts/page-text.tsx';
import { ToolBadges } from './tool-badges.tsx';
import { ToolSourceLink } from './tool-source.tsx';

const ToolFindings = lazy(async () => (await import('../audit/tool-findings.tsx')).ToolFindings);

export function ToolHeader({ tool }: { tool: Tool }): JSX.Element {
  const session = useSession();
  const { revealForm } = useHost();
  const { name, kind, frame } = tool;
  const close = (): void => {
    toolsViewStore(session).isToolOpen.value = false;
  };
  return (
    <div class="toolbar detail-header">
      <BackButton label="All tools" onClick={close} />
      <h2 class="mono">
        <BudgetedText budget="toolName" text={name} />
      </h2>
      <BudgetMeter budget="toolName" text={name} />
      <span class="grow" />
      {kind === 'form' && (
        <IconButton
          label="Highlight the form on the page"
          caption="Highlight"
          icon={Crosshair}
          onClick={() => session.frames.send(frame.documentId, { type: 'highlight', name })}
        />
      )}
      {kind === 'form' && revealForm && (
        <IconButton
          label="Reveal the form in Elements"
          caption="Elements"
          icon={CodeXml}
          onClick={() => revealForm(tool)}
        />
      )}
      <CopyButton
        label="Copy tool as JSON"
        text={async () => (await import('../../core/export/export-tools.ts')).exportTool(tool)}
      />
    </div>
  );
}

function kindOf(tool: Tool): string {
  if (tool.kind === 'script') return 'Script tool';
  return waitsForPerson(tool) ? 'Form tool, waits for you to submit' : 'Form tool, submits itself';
}

/** In a narrow panel the tool hides the list, and with it the reason why the page has no tools. */
function GoneNotice(): JSX.Element {
  const { access } = useSession().frames.status.value;
  const advice = access !== 'ready' && access !== 'connecting' && ACCESS_ADVICE[access];
  return (
    <Notice tone="warning" title={advice ? `${advice.title}.` : 'This tool is no longer on the page.'}>
      {advice && `${advice.remedy} `}Your input is kept for when the tool comes back.
    </Notice>
  );
}

export function ToolSummary({ tool, isGone }: { tool: Tool; isGone: boolean }): JSX.Element {
  const { title, description, frame, tooLarge } = tool;
  const access = useSession().frames.all.value.find(
    ({ documentId }) => documentId === frame.documentId,
  )?.access;
  const parameterOverruns = findOverruns(tool).filter(({ path }) => path.length > 0).length;
  const opaque = ACCESS_ADVICE['opaque-origin'];
  return (
    <>
      {isGone && <GoneNotice />}
      {access === 'opaque-origin' && (
        <Notice tone="warning" title={`${opaque.title}.`}>
          {opaque.cause} {opaque.remedy}
        </Notice>
      )}
      {tooLarge && (
        <Notice tone="danger" title="Too large to show whole.">
          <PageText text={tooLarge} /> It can still be run.
        </Notice>
      )}
      <div class="row wrap">
        {title && (
          <strong>
            <PageText text={title} />
          </strong>
        )}
        <ToolBadges tool={tool} />
      </div>
      <p class="description">
        <BudgetedText budget="toolDescription" text={description} />{' '}
        <BudgetMeter budget="toolDescription" text={description} />
      </p>
      <p class="muted provenance">
        {kindOf(tool)} · <PageText text={`${frame.label} · ${originLabel(frame.origin)}`} />
        <ToolSourceLink tool={tool} />
      </p>
      {parameterOverruns > 0 && (
        <Notice tone="danger" title={`${plural(parameterOverruns, 'parameter text')} over budget.`}>
          The parameter table shows where.
        </Notice>
      )}
      <ToolFindings toolKey={tool.key} />
    </>
  );
}
