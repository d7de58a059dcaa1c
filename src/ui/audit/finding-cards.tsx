import './audit.css';
import { batch, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { type Finding, subjectOf } from '../../core/audit/finding.ts';
import { takeCodePoints } from '../../core/text/code-points.ts';
import { plural } from '../../core/text/format.ts';
import { auditViewStore } from '../../state/audit/view-store.ts';
import { callsViewStore } from '../../state/calls/view-store.ts';
import { toolsViewStore } from '../../state/tools/view-store.ts';
import { useSession } from '../context.ts';
import { Badge, Notice } from '../parts/notice.tsx';
import { PageText } from '../parts/page-text.tsx';
import { ShowMore } from '../parts/show-more.tsx';
import { Evidence } from './evidence.tsx';
import { LEVEL_LOOKS, LevelIcon } from './levels.tsx';
import { MuteButton } from './mute-button.tsx';

const PAGE_SIZE = 30;

function CallLink({ calls: { latest, count } }: { calls: NonNullable<Finding['calls']> }): JSX.Element {
  const session = useSession();
  const showCall = (): void =>
    batch(() => {
      callsViewStore(session).open(latest.id);
      toolsViewStore(session).view.value = 'Calls';
    });
  return (
    <button type="button" class="link" onClick={showCall}>
      {count > 1 ? `Show the latest of ${plural(count, 'call')}` : 'Show the call'}
    </button>
  );
}

function Subject({ finding }: { finding: Finding }): JSX.Element {
  const session = useSession();
  const { isWholeSite, siteTools } = toolsViewStore(session);
  const remembered = isWholeSite.value ? siteTools.value?.tools.value : undefined;
  const tool =
    session.frames.toolByKey(finding.subjectKey) ?? remembered?.find(({ key }) => key === finding.subjectKey);
  const { frame, toolName } = finding;
  const name = <PageText text={takeCodePoints(subjectOf(finding), 200)} />;
  return (
    <>
      {tool ? (
        <button
          type="button"
          class="link mono"
          title="Open the tool"
          onClick={() => toolsViewStore(session).openTool(tool)}
        >
          {name}
        </button>
      ) : (
        <code>{name}</code>
      )}
      {frame.frameId !== 0 && toolName !== undefined && <PageText text={` in ${frame.label}`} />}{' '}
    </>
  );
}

interface CardsProps {
  findings: readonly Finding[];
  /** False where the tool is already on show. */
  namesTool?: boolean;
}

function RuleCard({ findings, namesTool }: CardsProps & { findings: [Finding, ...Finding[]] }): JSX.Element {
  const limit = useSignal(PAGE_SIZE);
  const [{ rule, level }] = findings;
  return (
    <article class={`finding ${LEVEL_LOOKS[level].tone}`} aria-label={rule.title}>
      <div class="row">
        <LevelIcon level={level} />
        <h3 class="grow">{rule.title}</h3>
        <MuteButton rule={rule.id} />
      </div>
      <ul>
        {findings.slice(0, limit.value).map((finding, index) => (
          <li key={finding.id}>
            <div class="row">
              <p class="grow">
                {namesTool && <Subject finding={finding} />}
                <code class="muted">
                  <PageText text={finding.pointer} />
                </code>
              </p>
              {finding.toolName !== undefined && finding.toolName !== findings[index - 1]?.toolName && (
                <MuteButton rule={rule.id} tool={finding.toolName} />
              )}
            </div>
            <p>
              {finding.message} {finding.calls && <CallLink calls={finding.calls} />}
            </p>
            <Evidence finding={finding} />
          </li>
        ))}
      </ul>
      <ShowMore limit={limit} total={findings.length} />
      <dl>
        <dt>Why</dt>
        <dd>{rule.why}</dd>
        <dt>Fix</dt>
        <dd>{rule.fix}</dd>
        <dt>Rule</dt>
        <dd class="row wrap">
          <code>{rule.id}</code>
          {rule.isGuess && <Badge tone="neutral" label="a guess from wording" />}
        </dd>
      </dl>
    </article>
  );
}

/** One card for each rule, so that its reason and its fix are said once. */
export function FindingCards({ findings, namesTool = true }: CardsProps): JSX.Element {
  const { muteFailure } = auditViewStore(useSession());
  return (
    <>
      {muteFailure.value && <Notice tone="danger" title={muteFailure.value} />}
      {[...Map.groupBy(findings, ({ rule }) => rule.id)].map(([id, group]) => (
        <RuleCard key={id} findings={group} namesTool={namesTool} />
      ))}
    </>
  );
}
