import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { editSuite } from '../../core/suites/edits.ts';
import { reloadsFirst, type StoredSuite } from '../../core/suites/suite.ts';
import { suitesViewStore } from '../../state/suites/view-store.ts';
import { useSession } from '../context.ts';
import { Checkbox } from '../parts/checkbox.tsx';
import { StoredField } from './stored-field.tsx';

export function SuiteSettings({ suite }: { suite: StoredSuite }): JSX.Element {
  const { site, edit, remove } = suitesViewStore(useSession());
  const field = { site: site.value, suiteId: suite.id };
  const toggle =
    (name: 'reload' | 'keepGoing') =>
    (checked: boolean): void =>
      void edit(
        'the edit',
        editSuite(suite.id, (current) => ({
          ...current,
          // With a start address, to reload is the default.
          [name]: checked || (name === 'reload' && current.url ? false : undefined),
        })),
      );

  return (
    <>
      <div class="toolbar part-header">
        <h3 class="grow">Suite settings</h3>
        <button type="button" class="quiet" onClick={() => remove(suite)}>
          <Trash2 aria-hidden />
          Delete suite
        </button>
      </div>
      <div class="pane stack">
        <StoredField label="Name" field={{ ...field, name: 'name' }} value={suite.name} />
        <StoredField
          label="Starts at"
          field={{ ...field, name: 'url' }}
          value={suite.url}
          placeholder="The page that is open, or a path such as /stock"
        />
        <div class="row wrap step-options">
          <Checkbox label="Reload the page first" checked={reloadsFirst(suite)} onChange={toggle('reload')} />
          <Checkbox
            label="Go on after a failed step"
            checked={suite.keepGoing ?? false}
            onChange={toggle('keepGoing')}
          />
        </div>
        <StoredField
          label="Prompt, for webmcp-evals"
          field={{ ...field, name: 'prompt' }}
          value={suite.prompt}
          multiline="prose"
          placeholder="What a person would ask, to get these calls"
        />
      </div>
    </>
  );
}
