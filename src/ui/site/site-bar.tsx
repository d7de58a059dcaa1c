import './site.css';
import { useSignal } from '@preact/signals';
import { Camera, Download, Eraser } from 'lucide-preact';
import type { JSX } from 'preact';
import { createMasker } from '../../core/secrets/masker.ts';
import { coverageOf, describeCoverage } from '../../core/site/site-tools.ts';
import { plural } from '../../core/text/format.ts';
import { coveredToolsOf } from '../../state/site/coverage.ts';
import { toolsViewStore } from '../../state/tools/view-store.ts';
import { useSession } from '../context.ts';
import { IconButton } from '../parts/buttons.tsx';
import { lazy } from '../parts/lazy.tsx';
import { useMaskedExport } from '../parts/masked-export.tsx';
import { Notice } from '../parts/notice.tsx';

const SaveSnapshot = lazy(async () => (await import('./save-snapshot.tsx')).SaveSnapshot);

/** The site's coverage, and what can be done with its tools. */
export function SiteBar(): JSX.Element {
  const session = useSession();
  const memory = toolsViewStore(session).siteTools.value;
  const tools = [...coveredToolsOf(session).value.values()];
  const [site, dropped] = [memory?.site.value ?? '', memory?.dropped.value ?? 0];
  const maskedExport = useMaskedExport();
  const isSaving = useSignal(false);
  const disabled = tools.length === 0;

  async function exportActions(): Promise<void> {
    const { actionsAsMarkdown } = await import('../../core/site/actions.ts');
    maskedExport.start({
      name: 'webmcp-actions.md',
      type: 'text/markdown',
      write: (masking) => actionsAsMarkdown(site, tools, dropped, createMasker(masking).text),
    });
  }

  return (
    <>
      <section class="toolbar site-bar" aria-label="Coverage">
        <p class="grow">
          <strong>Whole site:</strong> {describeCoverage(coverageOf(tools))}
        </p>
        <IconButton
          label="Export the site's actions"
          caption="Actions"
          icon={Download}
          disabled={disabled}
          onClick={exportActions}
        />
        <IconButton
          label="Save as a snapshot"
          caption="Snapshot"
          icon={Camera}
          disabled={disabled}
          onClick={() => {
            isSaving.value = true;
          }}
        />
        <IconButton
          label="Forget the other routes"
          caption="Forget"
          icon={Eraser}
          disabled={disabled}
          onClick={() => memory?.forget()}
        />
      </section>
      {dropped > 0 && (
        <Notice tone="warning" title="Too many tools to remember.">
          {plural(dropped, 'older tool')} made room for newer ones.
        </Notice>
      )}
      {maskedExport.dialog}
      {isSaving.value && (
        <SaveSnapshot
          site={site}
          tools={tools}
          onClose={() => {
            isSaving.value = false;
          }}
        />
      )}
    </>
  );
}
