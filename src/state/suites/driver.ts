import { computed } from '@preact/signals';
import { ACCESS_ADVICE } from '../../core/model/access-advice.ts';
import { destinationOf, type Navigation } from '../../core/model/activity.ts';
import type { Call, OwnCaller } from '../../core/model/call.ts';
import { effectOf, returnsUntrustedContent, type Tool, waitsForPerson } from '../../core/model/tool.ts';
import { directivesIn } from '../../core/suites/directives.ts';
import type { Driver, Target } from '../../core/suites/driver.ts';
import { findMismatches } from '../../core/suites/match.ts';
import type { CallResponse } from '../../core/suites/result.ts';
import { awaitAnnouncedTools } from '../session/announced-tools.ts';
import { travel, watchLeavingDocuments } from '../session/page-load.ts';
import type { Session } from '../session/session.ts';
import { waitFor } from '../session/wait-for.ts';
import { matchValue } from '../worker/validator.ts';

interface PanelTarget extends Target {
  definition: Tool;
}

const toTarget = (tool: Tool): PanelTarget => ({
  name: tool.name,
  origin: tool.frame.origin,
  framePath: tool.frame.framePath,
  definition: tool,
  untrusted: returnsUntrustedContent(tool),
  waitsForPerson: waitsForPerson(tool),
});

async function responseOf(call: Call, { activity }: Session, signal: AbortSignal): Promise<CallResponse> {
  const { outcome, thrown } = call;
  if (outcome.status !== 'navigated' || outcome.target === 'dialog')
    return { outcome, thrown: thrown?.message };
  const destination = (): Navigation | undefined => destinationOf(call, activity.events.value);
  const jsonLd = await waitFor(() => destination()?.jsonLd, signal);
  return { outcome, jsonLd, httpStatus: destination()?.httpStatus };
}

/** Runs a suite's steps on a session's tab, by the same path as the Run button. */
export function createDriver(
  session: Session,
  site: string,
  lifetime: AbortSignal,
  caller: OwnCaller = 'suite',
): Driver<PanelTarget> {
  const { frames, runner } = session;
  const leaving = watchLeavingDocuments(session, lifetime);
  const targets = computed(() =>
    frames.tools.value.filter(({ frame }) => !leaving.value.includes(frame.documentId)).map(toTarget),
  );
  return {
    site,
    knownSecrets: () => session.timeline.rememberedSecrets,
    watchTools: (pick, signal) => waitFor(() => pick(targets.value), signal),
    awaitAnnouncedTools: (signal) => awaitAnnouncedTools(frames, signal),
    async call({ definition: tool }, input, { signal, onSent }) {
      const call = await runner.run(tool, input, {
        caller,
        signal,
        onProgress: ({ id }) => onSent(id),
      });
      if (call?.outcome.status === 'refused') {
        return { outcome: call.outcome, wasOutdated: runner.wasOutdated(call) };
      }
      if (call) return responseOf(call, session, signal);
      const why =
        effectOf(tool) === 'unknown' ? 'Its consequential hint is unknown' : 'The tool is consequential';
      return { declined: `${why}, and the call was not confirmed. Nothing ran.` };
    },
    goTo: (url, clientSide, signal) => travel(session, url, clientSide, signal),
    readFrames() {
      const effects = session.tab.effects();
      return (frames.top.peek() ? frames.all.peek() : []).map(async ({ documentId }) =>
        leaving.peek().includes(documentId) ? undefined : (await effects).readPageText(documentId),
      );
    },
    async match(expected, actual) {
      const hasPattern = directivesIn(expected).some(({ directive }) => '$pattern' in directive);
      return hasPattern ? matchValue(expected, actual) : findMismatches(expected, actual);
    },
    describeUninspected: () =>
      frames.all
        .peek()
        .flatMap(({ label, access }) =>
          access === 'ready' ? [] : `${label}: ${ACCESS_ADVICE[access].title}.`,
        )
        .slice(0, 5)
        .join(' '),
  };
}
