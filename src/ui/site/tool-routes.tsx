import './site.css';
import type { JSX } from 'preact';
import type { Tool } from '../../core/model/tool.ts';
import { keyOfTool } from '../../core/site/memory.ts';
import { routeOf } from '../../core/site/route.ts';
import { coveredToolsOf } from '../../state/site/coverage.ts';
import { useSession } from '../context.ts';
import { PageText } from '../parts/page-text.tsx';
import { describeRoute } from './route-name.ts';

/** The routes that had a tool. Each but the present one loads the address at which the tool was last seen there. */
export function ToolRoutes({ tool, isGone }: { tool: Tool; isGone: boolean }): JSX.Element | null {
  const session = useSession();
  const covered = coveredToolsOf(session).value.get(keyOfTool(tool));
  if (!covered && !isGone) return null;
  const here = isGone ? undefined : routeOf(session.frames.top.value?.url ?? '');
  return (
    <section class={`notice tool-routes ${isGone ? 'warning' : 'neutral'}`} aria-label="Routes">
      <strong>{isGone ? 'Not on this page.' : 'On this page.'}</strong>{' '}
      {covered &&
        `${covered.wasCalled ? 'Called' : 'Not called'}, ${covered.isInSuite ? 'in a suite' : 'in no suite'}.`}{' '}
      {covered?.places
        .filter(({ route }) => route !== here)
        .map((place) => (
          <button
            key={place.route}
            type="button"
            class="link"
            onClick={() => session.tab.goTo(place.address)}
          >
            Go to{' '}
            <code>
              <PageText text={describeRoute(place)} />
            </code>
          </button>
        ))}
    </section>
  );
}
