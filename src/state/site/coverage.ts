import { computed, type ReadonlySignal } from '@preact/signals';
import type { CoveredTool } from '../../core/site/actions.ts';
import { keyOfTool } from '../../core/site/memory.ts';
import { keysInSuites } from '../../core/site/site-tools.ts';
import { perSession } from '../session/session.ts';
import { siteStateOf } from '../storage/site-store.ts';
import { toolsViewStore } from '../tools/view-store.ts';

/** The site's tools by `keyOfTool`, sorted by name. Apart from the memory, which then needs no storage. */
export const coveredToolsOf = perSession((session): ReadonlySignal<ReadonlyMap<string, CoveredTool>> => {
  const { siteTools } = toolsViewStore(session);
  const inSuites = computed(() => {
    const site = siteTools.value?.site.value ?? '';
    return keysInSuites(siteStateOf(site).value.suites, site);
  });
  return computed(
    () =>
      new Map(
        siteTools.value?.remembered.value.map((one) => {
          const key = keyOfTool(one.tool);
          return [key, { ...one, isInSuite: inSuites.value.has(key) }];
        }),
      ),
  );
});
