import { Ban } from 'lucide-preact';
import type { JSX } from 'preact';
import { describeRestriction, fitTools } from '../../core/agent/fitting.ts';
import { whyWithheld } from '../../core/agent/offer.ts';
import { ACCESS_ADVICE } from '../../core/model/access-advice.ts';
import type { Frame } from '../../core/model/frame.ts';
import { originLabel } from '../../core/model/frame-label.ts';
import type { Tool } from '../../core/model/tool.ts';
import type { Provider } from '../../core/providers/providers.ts';
import { formatCount } from '../../core/text/format.ts';
import type { Scope } from '../../state/agent/scope.ts';
import { useSession } from '../context.ts';
import { Fold } from '../parts/fold.tsx';
import { isNarrow } from '../parts/layout.ts';
import { Badge } from '../parts/notice.tsx';
import { PageText } from '../parts/page-text.tsx';
import { ToolBadges } from '../tools/tool-badges.tsx';

interface ChoiceProps {
  scope: Scope;
  /** Why the provider is not sent a tool that is ticked. */
  whyLeftOut(tool: Tool): string | undefined;
}

function ToolChoice({ tool, scope, whyLeftOut }: ChoiceProps & { tool: Tool }): JSX.Element {
  const reason = whyWithheld(tool);
  const refusal = whyLeftOut(tool);
  return (
    <label class="row compact offered-tool" title={reason && `Never offered. ${reason}`}>
      <input
        type="checkbox"
        checked={scope.isOffered(tool)}
        disabled={reason !== undefined || !scope.allows(tool.frame.origin)}
        onChange={(event) => scope.setOffered(tool, event.currentTarget.checked)}
      />
      <code class="grow truncate">
        <PageText text={tool.name} />
      </code>{' '}
      {refusal && <Badge tone="warning" icon={Ban} label="left out" hint={`Left out. ${refusal}`} />}{' '}
      <ToolBadges tool={tool} inList />
    </label>
  );
}

function FrameTools({ frame, scope, whyLeftOut }: ChoiceProps & { frame: Frame }): JSX.Element {
  const { origin, frameId, tools } = frame;
  const isAllowed = scope.allows(origin);
  return (
    <fieldset>
      <legend class="muted">
        <PageText text={`${frameId === 0 ? 'Top page' : 'Frame'} · ${originLabel(origin)}`} />
      </legend>
      {origin !== scope.home.value && origin !== 'null' && (
        <button type="button" onClick={() => scope.decide(origin, !isAllowed)}>
          {isAllowed ? 'Leave this origin out' : 'Offer this origin'}
        </button>
      )}
      {tools.map((tool) => (
        <ToolChoice key={tool.key} tool={tool} scope={scope} whyLeftOut={whyLeftOut} />
      ))}
    </fieldset>
  );
}

export function OfferedTools({ scope, provider }: { scope: Scope; provider: Provider }): JSX.Element {
  const { all, tools, status } = useSession().frames;
  const { access } = status.value;
  const { fitted, leftOut } = fitTools(scope.offered.value, provider);
  function whyLeftOut(tool: Tool): string | undefined {
    const restriction = leftOut.get(tool);
    return restriction && describeRestriction(restriction, provider);
  }
  const count = `${formatCount(fitted.size)} of ${formatCount(tools.value.length)}`;
  return (
    <Fold
      key={isNarrow.value}
      class="offered"
      open={!isNarrow.value}
      summary={
        <>
          Tools offered <span class="muted">{access === 'ready' ? count : ACCESS_ADVICE[access].title}</span>
        </>
      }
    >
      {() =>
        tools.value.length === 0 ? (
          <p class="muted">There are none to offer. The Tools view says why.</p>
        ) : (
          all.value
            .filter((frame) => frame.tools.length > 0)
            .map((frame) => (
              <FrameTools key={frame.documentId} frame={frame} scope={scope} whyLeftOut={whyLeftOut} />
            ))
        )
      }
    </Fold>
  );
}
