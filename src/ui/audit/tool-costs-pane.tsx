import { useSignal } from '@preact/signals';
import { Scissors } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { toolForModel } from '../../core/agent/model-view.ts';
import {
  costOf,
  exportToolCosts,
  type ToolCost,
  type ToolCosts,
  toolCostsOf,
} from '../../core/audit/tool-costs.ts';
import { prettyJson } from '../../core/json/json.ts';
import { formatCount, plural } from '../../core/text/format.ts';
import { createPacer } from '../../state/audit/audit.ts';
import { useSession } from '../context.ts';
import { CopyButton } from '../parts/buttons.tsx';
import { Fold } from '../parts/fold.tsx';
import { LongText } from '../parts/long-text.tsx';
import { Badge } from '../parts/notice.tsx';
import { PageText } from '../parts/page-text.tsx';
import { ShowMore } from '../parts/show-more.tsx';

const PAGE_SIZE = 50;

function useToolCosts(): ToolCosts | undefined {
  const tools = useSession().frames.tools.value;
  const sight = useSignal<ToolCosts | undefined>(undefined);
  useEffect(() => {
    const stop = new AbortController();
    const pause = createPacer(stop.signal);
    async function measureAll(): Promise<void> {
      for (const tool of tools) {
        await pause();
        costOf(tool);
      }
      sight.value = toolCostsOf(tools);
    }
    measureAll().catch((error) => stop.signal.aborted || reportError(error));
    return () => stop.abort();
  }, [tools, sight]);
  return sight.value;
}

function CostRow({ weight, heaviest }: { weight: ToolCost; heaviest: number }): JSX.Element {
  const { tool, characters, tokens, isCut } = weight;
  const summary = (
    <span class="weight" style={{ '--share': `${(characters / heaviest) * 100}%` }}>
      <code class="truncate">
        <PageText text={tool.name} />
      </code>{' '}
      {isCut && (
        <Badge tone="danger" icon={Scissors} label="cut" hint="A description was cut to its budget" />
      )}{' '}
      <span class="meter">
        {formatCount(characters)}
        <span class="visually-hidden"> characters</span>
      </span>{' '}
      <span class="meter">
        {formatCount(tokens)}
        <span class="visually-hidden"> tokens</span>
      </span>
    </span>
  );
  return (
    <Fold class="weight-row" summary={summary}>
      {() => (
        <pre class="evidence">
          <LongText text={prettyJson(toolForModel(tool))} />
        </pre>
      )}
    </Fold>
  );
}

function CostTable({ sight: { weights, characters, tokens, leftOut } }: { sight: ToolCosts }): JSX.Element {
  const limit = useSignal(PAGE_SIZE);
  return (
    <section class="pane stack" aria-label="What the agent sees">
      <p>
        <strong>
          {plural(weights.length, 'tool')}, {plural(characters, 'character')}, about {plural(tokens, 'token')}
        </strong>{' '}
        <span class="muted">
          in every request to a model, with descriptions cut to budget.
          {leftOut > 0 && ` Not counted: ${plural(leftOut, 'debugging tool')}.`}
        </span>
      </p>
      <div>
        <p class="weight weight-heading" aria-hidden hidden={weights.length === 0}>
          <span>Largest first</span>
          <span class="meter">Characters</span>
          <span class="meter">Tokens</span>
        </p>
        {weights.slice(0, limit.value).map((weight) => (
          <CostRow key={weight.tool.key} weight={weight} heaviest={weights[0]?.characters ?? 1} />
        ))}
      </div>
      <ShowMore limit={limit} total={weights.length} />
    </section>
  );
}

export function ToolCostsPane({ back }: { back: ComponentChildren }): JSX.Element {
  const sight = useToolCosts();
  return (
    <>
      <div class="toolbar detail-header">
        {back}
        <h2 class="grow">What the agent sees</h2>
        {sight && <CopyButton label="Copy what the agent sees" text={() => exportToolCosts(sight)} />}
      </div>
      {sight && <CostTable sight={sight} />}
    </>
  );
}
