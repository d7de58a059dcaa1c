import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Tool } from '../../core/model/tool.ts';
import { shorten } from '../../core/schema/describe.ts';
import { presetsFor } from '../../core/suites/presets.ts';
import { revealHidden } from '../../core/text/hidden-characters.ts';
import { siteStateOf } from '../../state/storage/site-store.ts';
import type { Draft } from '../../state/tools/draft.ts';
import { useSession } from '../context.ts';
import { PageText } from '../parts/page-text.tsx';

/** The saved calls of one tool, any of which can fill its form. */
export function Presets({ tool, draft }: { tool: Tool; draft: Draft }): JSX.Element | null {
  const site = useSession().frames.top.value?.origin ?? tool.frame.origin;
  const presets = presetsFor(tool, siteStateOf(site).value.suites, site);
  const index = useSignal(0);
  const unfilled = useSignal<string[]>([]);
  const chosen = presets[index.value] ?? presets[0];
  if (!chosen) return null;
  const load = (): void => {
    draft.load(chosen.input);
    unfilled.value = chosen.unfilled;
  };
  return (
    <div>
      <div class="row">
        <select
          class="grow truncate"
          aria-label="Preset"
          value={presets.indexOf(chosen)}
          onChange={(event) => {
            index.value = event.currentTarget.selectedIndex;
          }}
        >
          {presets.map(({ suiteName, input }, value) => (
            <option value={value}>
              {revealHidden(`${shorten(JSON.stringify(input), 60)} · ${shorten(suiteName, 30)}`)}
            </option>
          ))}
        </select>
        <button type="button" onClick={load}>
          Load preset
        </button>
      </div>
      <p class="muted" aria-live="polite">
        {unfilled.value.length > 0 && (
          <PageText text={`Left for you to fill: ${unfilled.value.join(', ')}.`} />
        )}
      </p>
    </div>
  );
}
