import { z } from 'zod';
import { LEVEL_NOUNS } from '../../core/audit/summary.ts';
import type { Json } from '../../core/json/json.ts';
import { plural } from '../../core/text/format.ts';
import type { CallReport } from '../../protocol/headless.ts';
import { withSecrets } from '../call/input.ts';
import { callHeading, effectLines, outcomeLines, type Remedies, refusalLines } from '../text/call-lines.ts';
import { framed } from '../text/layout.ts';
import { inline, quoted } from '../text/log-text.ts';
import { cutTo, fit, ROOM } from './answer.ts';
import { consentTo } from './consent.ts';
import { defineTool } from './tool.ts';

const REMEDIES: Remedies = {
  list: 'Call list_tools to see what it has.',
  frame: 'Choose one with frame.',
  force: 'Correct it, or set force to see how the tool copes.',
  allow: (allowance) =>
    `Only the person can let it run, by adding --allow ${allowance} to this server's command.`,
};

function callLines(call: CallReport): string[] {
  const { findings, verdict, thrown } = call;
  return [
    callHeading(call),
    // What was thrown and what an agent is told share the room.
    ...outcomeLines(call, cutTo(thrown ? ROOM / 2 : ROOM)),
    ...findings.slice(0, 3).map(({ level, rule, message }) => `${LEVEL_NOUNS[level]} [${rule}]: ${message}`),
    verdict === 'unknown' || verdict === 'pending' || verdict === 'cancelled'
      ? 'Do not call it again unless the person asks you to. Next: recent_calls shows what is known.'
      : `Next: recent_calls shows its effects on the page${findings.length > 0 ? ', and audit gives fixes' : ''}.`,
  ];
}

export const callTool = defineTool({
  name: 'call_tool',
  description:
    "Calls one WebMCP tool of the open page, once. Gives its result as an agent gets it, or the error that it really threw with its source line. A consequential tool needs the person's consent.",
  inputSchema: z.strictObject({
    name: z.string().describe('As list_tools gives it.'),
    input: z
      .record(z.string(), z.unknown())
      .default({})
      .describe('The arguments. A value {"$secret": "NAME"} is filled from WEBMCP_SECRET_NAME.'),
    frame: z
      .string()
      .optional()
      .describe('Where several frames have the tool: top, a frame such as 0.1, or an origin.'),
    force: z.boolean().optional().describe("Sends input that breaks the tool's schema."),
  }),
  annotations: { destructiveHint: true },
  async run({ name, frame, force, input: given }, workspace, client) {
    const { secrets, options } = workspace;
    const input = withSecrets(given as Json, secrets);
    const { tab, allowed } = await workspace.page();
    const request = { tool: name, frame, input, force, allowed, secrets, limitMs: options.timeout * 1000 };
    client.signal.throwIfAborted();
    const cancel = (): void => void tab.stopWaiting({}).catch(() => {});
    client.signal.addEventListener('abort', cancel);
    try {
      let answer = await tab.call(request);
      if (answer.status === 'declined') {
        const consent = consentTo(name, given as Json, answer, client);
        if (typeof consent === 'object') return consent;
        if (consent === 'declined')
          return {
            lines: ['Not run. The person did not agree. Do not ask again unless they say so.'],
            isError: true,
          };
        if (consent === 'agreed') answer = await tab.call({ ...request, agreedTo: answer.subject });
      }
      if (answer.status !== 'sent')
        return { lines: fit([refusalLines(name, answer, REMEDIES)]).lines, isError: true };
      const { call } = answer;
      // It did not even answer the order to cancel.
      if (call.outcome.status === 'running') workspace.abandonTab();
      return {
        lines: callLines(call),
        isError: call.verdict !== 'succeeded' && call.outcome.status !== 'waiting',
      };
    } finally {
      client.signal.removeEventListener('abort', cancel);
    }
  },
});

function recentLines(call: CallReport, room: number): string[] {
  const { caller, input, untrusted } = call;
  return [
    `${callHeading(call)} Caller: ${caller}.`,
    ...framed(
      quoted(input === undefined ? '' : `Input: ${cutTo(room / 6)(inline(JSON.stringify(input)))}`),
      untrusted,
    ),
    ...outcomeLines(call, cutTo(room / 6)),
    ...effectLines(call, cutTo(room / 2)),
  ];
}

export const recentCalls = defineTool({
  name: 'recent_calls',
  description:
    "Shows the latest calls of the page's WebMCP tools, by any caller, newest first, with the effects of each: what changed on the page, requests, console errors and navigations.",
  inputSchema: z.strictObject({
    count: z
      .int()
      .min(1)
      .max(10)
      .default(1)
      .describe('How many calls. With fewer, each is shown more fully.'),
  }),
  annotations: { readOnlyHint: true },
  async run({ count }, { page, secrets }) {
    const calls = (await (await page()).tab.recentCalls({ count, secrets })).reverse();
    if (calls.length === 0) return { lines: ['No call has been made. Next: call_tool.'] };
    const room = Math.floor(ROOM / calls.length / 6) * 6;
    const shown = fit(
      calls.map((call) => recentLines(call, room)),
      2 * ROOM,
    );
    const left = calls.length - shown.count;
    return {
      lines: [...shown.lines, ...(left > 0 ? [`There was no room for ${plural(left, 'older call')}.`] : [])],
    };
  },
});
