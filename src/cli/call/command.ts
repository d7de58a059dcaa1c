import type { CallReport } from '../../protocol/headless.ts';
import { onPage, runCommand } from '../on-page.ts';
import type { CallOptions } from '../page-options.ts';
import { auditBlocks } from '../text/audit-lines.ts';
import { callHeading, effectLines, outcomeLines, type Remedies, refusalLines } from '../text/call-lines.ts';
import { joinBlocks } from '../text/layout.ts';
import { inertJson } from '../text/log-text.ts';
import { readInput, withSecrets } from './input.ts';

const REMEDIES: Remedies = {
  list: 'The list command shows what it has.',
  frame: 'Choose one with --frame.',
  force: 'To send it anyway, pass --force.',
  allow: (allowance) => `To let it run, pass --allow ${allowance}`,
};

const WRITERS: Record<CallOptions['format'], (call: CallReport) => string> = {
  text: (call) =>
    joinBlocks([
      [callHeading(call), ...outcomeLines(call)],
      effectLines(call),
      ...auditBlocks({ findings: call.findings }),
    ]),
  json: (call) => `${inertJson({ format: 'webmcp-inspector/call', version: 1, ...call })}\n`,
};

/** Calls one tool, once, and prints what came of it. */
export function callCommand(
  url: string,
  tool: string,
  json: string | undefined,
  options: CallOptions,
): Promise<void> {
  const { frame, force, allow: allowed = [], timeout, format } = options;
  return runCommand(async (secrets) => {
    const input = withSecrets(await readInput(json, options.input), secrets);
    return onPage(url, options, secrets, async (tab) => {
      const answer = await tab.call({ tool, frame, input, force, allowed, secrets, limitMs: timeout * 1000 });
      if (answer.status !== 'sent') {
        console.error(refusalLines(tool, answer, REMEDIES).join('\n'));
        return 'not-inspected';
      }
      const [call = answer.call] = await tab.recentCalls({ count: 1, onlyOwn: true, secrets });
      process.stdout.write(WRITERS[format](call));
      return call.verdict === 'succeeded' ? 'pass' : call.verdict === 'refused' ? 'not-inspected' : 'fail';
    });
  });
}
