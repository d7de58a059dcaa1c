import { plural } from '../../core/text/format.ts';
import { onPage, runCommand } from '../on-page.ts';
import type { ListOptions } from '../page-options.ts';
import { auditBlocks } from '../text/audit-lines.ts';
import { joinBlocks } from '../text/layout.ts';
import { inertJson } from '../text/log-text.ts';
import { toolLines } from '../text/tool-lines.ts';

/** Prints the page's tools, and why any is missing. */
export function listCommand(url: string, options: ListOptions): Promise<void> {
  const isJson = options.format === 'json';
  return runCommand((secrets) =>
    onPage(url, options, secrets, async (tab) => {
      const { tools, total, missing } = await tab.list({ secrets, limit: isJson ? 0 : undefined });
      const reasons = auditBlocks(missing);
      if (isJson) {
        console.log(inertJson(await tab.exportTools({})));
        if (reasons.flat().length > 0) process.stderr.write(joinBlocks(reasons));
      } else {
        process.stdout.write(
          joinBlocks([...tools.map(toolLines), ...reasons, [`${plural(total, 'tool')}.`]]),
        );
      }
      return missing.notInspected.some(({ blocksPass }) => blocksPass) ? 'not-inspected' : 'pass';
    }),
  );
}
