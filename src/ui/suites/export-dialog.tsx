import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { bareAddress } from '../../core/activity.ts';
import { secretNamesOf } from '../../core/suites/directives.ts';
import { type Exported, writeEvals, writeEvalsTools } from '../../core/suites/evals-export.ts';
import { writeSuiteFile } from '../../core/suites/own-format.ts';
import { hasStepsToRun, writePlaywrightTest } from '../../core/suites/playwright-export.ts';
import { withoutSecrets } from '../../core/suites/protect.ts';
import type { Suite } from '../../core/suites/suite.ts';
import pageScript from '../../exported-test/page-script.ts?standalone';
import runtime from '../../exported-test/runtime.ts?standalone';
import { suitesBrowserOf } from '../../state/suites-browser.ts';
import { useSession } from '../context.ts';
import { Checkbox } from '../parts/checkbox.tsx';
import { download } from '../parts/download.ts';
import { FormDialog } from './form-dialog.tsx';
import { Select } from './select.tsx';

const FORMATS = [
  ['suites.json', 'Suites file'],
  ['spec.js', 'Playwright test'],
  ['evals.json', 'webmcp-evals: evals file'],
  ['tools.json', 'webmcp-evals: tools file'],
] as const;

type Format = (typeof FORMATS)[number][0];

export function ExportDialog({ onClose }: { onClose(): void }): JSX.Element {
  const session = useSession();
  const browser = suitesBrowserOf(session);
  const format = useSignal<Format>('suites.json');
  const suiteId = useSignal('');
  const includeSecrets = useSignal(false);
  const top = session.frames.top.value;
  const address = useSignal(top?.origin === browser.site.value ? bareAddress(top.url) : browser.site.value);
  const { suites: all, mutedRules } = browser.state.value;
  const chosen = all.filter(({ id }) => id === (suiteId.value || id));
  const suites: Suite[] = includeSecrets.value ? chosen : chosen.map(withoutSecrets);

  function playwrightTest(): Exported {
    const secrets = secretNamesOf(suites.flatMap(({ steps }) => steps)).map(
      (name) => `WEBMCP_SECRET_${name}`,
    );
    const notes = [
      'It refuses consequential tools that WEBMCP_ALLOW does not name.',
      secrets.length > 0 && `It needs ${secrets.join(', ')}.`,
      suites.some(({ snapshot }) => snapshot) && 'It runs the steps, and does not compare snapshots.',
    ];
    return {
      text: writePlaywrightTest(suites, address.value, { runtime, pageScript }),
      notes: notes.filter((note) => note !== false),
    };
  }

  function toolsFile(): Exported {
    const snapshots = suites.flatMap(({ snapshot }) => snapshot ?? []);
    const { text, notes } = writeEvalsTools(snapshots.length > 0 ? snapshots : session.frames.tools.value);
    return {
      text,
      notes: [
        `It holds the tools ${snapshots.length > 0 ? 'of the snapshots' : 'on the page now'}.`,
        ...notes,
      ],
    };
  }

  const writers: Record<Format, () => Exported> = {
    'suites.json': () => ({
      text: writeSuiteFile({ suites, mutedRules }),
      notes: mutedRules.length > 0 ? ["It also carries the site's muted audit rules."] : [],
    }),
    'spec.js': playwrightTest,
    'evals.json': () => writeEvals(suites),
    'tools.json': toolsFile,
  };
  const { text, notes } = writers[format.value]();

  function save(): void {
    if (format.value === 'spec.js' && !suites.some(hasStepsToRun))
      throw new Error('There is no step to run.');
    const subject = suiteId.value ? chosen[0]?.name : URL.parse(browser.site.value)?.hostname;
    const stem =
      subject
        ?.toLowerCase()
        .match(/[\p{L}\d]+/gu)
        ?.join('-')
        .slice(0, 60) ?? 'webmcp';
    download(`${stem}.${format.value}`, text, format.value === 'spec.js' ? 'text/javascript' : undefined);
  }

  return (
    <FormDialog title="Export" action="Download" onSubmit={save} onClose={onClose}>
      <Select
        label="Format"
        value={format.value}
        options={FORMATS}
        onChange={(value) => {
          format.value = value;
        }}
      />
      <Select
        label="Suites"
        value={suiteId.value}
        options={[['', 'All of this site'], ...all.map(({ id, name }) => [id, name] as const)]}
        onChange={(value) => {
          suiteId.value = value;
        }}
      />
      {format.value === 'spec.js' && (
        <label class="labelled">
          <span>Start at</span>
          <input
            type="url"
            required
            value={address.value}
            onInput={(event) => {
              address.value = event.currentTarget.value;
            }}
          />
        </label>
      )}
      <Checkbox
        label="Include secrets"
        hint="A secret that was saved with a step is exported as a placeholder, unless this is on"
        checked={includeSecrets.value}
        onChange={(checked) => {
          includeSecrets.value = checked;
        }}
      />
      <div class="muted" aria-live="polite">
        {notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </div>
    </FormDialog>
  );
}
