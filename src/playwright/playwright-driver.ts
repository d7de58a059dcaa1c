import { setTimeout as delay } from 'node:timers/promises';
import { runInNewContext } from 'node:vm';
import type { Frame, Page, Request } from '@playwright/test';
import { parseWithinDepth } from '../core/json/json.ts';
import { type Allowance, isAllowed, writeAllowance } from '../core/model/allow-list.ts';
import type { ToolsWait } from '../core/model/frame.ts';
import { LIMITS } from '../core/model/limits.ts';
import { effectOf, needsConfirmation, returnsUntrustedContent, waitsForPerson } from '../core/model/tool.ts';
import { waitDeadline } from '../core/model/tools-wait.ts';
import type { SeenTool } from '../core/suites/drift.ts';
import type { CallControls, Driver, Target } from '../core/suites/driver.ts';
import { findMismatches } from '../core/suites/match.ts';
import type { CallResponse } from '../core/suites/result.ts';
import { goTo } from './go-to.ts';
import { holdingNavigation } from './hold-navigation.ts';
import type { FrameTool } from './page-api.ts';

const POLL_MS = 50;
/** A frame that is busy or still loading must not hold up the others. */
const LISTING_MS = 1000;
const MATCHING_MS = 2000;

interface PlaywrightTarget extends Target {
  frame: Frame;
  tool: FrameTool;
}

interface PlaywrightDriver extends Driver<PlaywrightTarget> {
  /** Every definition that `watchTools` has come across. */
  seen(): SeenTool[];
}

const orElse = <Value>(answer: Promise<Value>, otherwise: Value): Promise<Value> =>
  Promise.race([answer.catch(() => otherwise), delay(LISTING_MS, otherwise, { ref: false })]);

const waitOf = (frame: Frame): Promise<ToolsWait | undefined> =>
  orElse(
    frame.evaluate(() => webmcpSuite.wait()),
    undefined,
  );

async function toolsOf(frame: Frame): Promise<PlaywrightTarget[]> {
  const tools = await orElse(
    frame.evaluate(() => webmcpSuite.list()),
    [],
  );
  return tools.map((tool) => ({
    name: tool.listed.name,
    origin: tool.origin,
    framePath: tool.framePath,
    definition: {
      ...tool.listed,
      inputSchema: parseWithinDepth(tool.listed.inputSchema ?? ''),
      outputSchema: parseWithinDepth(tool.listed.outputSchema ?? ''),
    },
    untrusted: returnsUntrustedContent({ ...tool, ...tool.listed }),
    waitsForPerson: waitsForPerson(tool),
    frame,
    tool,
  }));
}

/** The frame or new tab that next loads a document. */
function watchDestination(page: Page, signal: AbortSignal): Promise<Frame | undefined> {
  const requested = new Set<Frame>();
  const onRequest = (request: Request): void => {
    if (request.isNavigationRequest()) requested.add(request.frame());
  };
  return new Promise((resolve) => {
    const onNavigated = (frame: Frame): void => void (requested.has(frame) && resolve(frame));
    const onPopup = (popup: Page): void => resolve(popup.mainFrame());
    page.on('request', onRequest).on('framenavigated', onNavigated).on('popup', onPopup);
    signal.addEventListener('abort', () => {
      page.off('request', onRequest).off('framenavigated', onNavigated).off('popup', onPopup);
      resolve(undefined);
    });
  });
}

async function jsonLdOf(frame: Frame | undefined): Promise<string[] | null> {
  await frame?.waitForLoadState('domcontentloaded');
  return frame?.locator('script[type="application/ld+json"]').allTextContents() ?? null;
}

async function send(
  { frame, tool }: PlaywrightTarget,
  input: string,
  { signal, onSent }: CallControls,
): Promise<CallResponse> {
  const ended = new AbortController();
  const destination = watchDestination(frame.page(), AbortSignal.any([signal, ended.signal]));
  signal.addEventListener('abort', () => void frame.evaluate(() => webmcpSuite.cancel()).catch(() => {}));
  const run = async (): Promise<CallResponse | null> => {
    signal.throwIfAborted();
    return frame.evaluate((call) => webmcpSuite.call(call.tool as FrameTool, call.input), {
      tool: tool as unknown,
      input,
    });
  };
  onSent();
  try {
    // A form's null can be lost with its document.
    const response = await (tool.kind === 'form' ? run().catch(() => null) : holdingNavigation(frame, run));
    if (response) return response;
    const target = await destination;
    return {
      outcome: { status: 'navigated', target: target === frame ? 'self' : 'other' },
      jsonLd: await jsonLdOf(target),
      httpStatus: await target?.evaluate<number>(
        "performance.getEntriesByType('navigation')[0]?.responseStatus",
      ),
    };
  } catch {
    return {
      outcome: { status: 'unknown', reason: 'Contact with the page was lost. The tool may have run.' },
    };
  } finally {
    ended.abort();
  }
}

/** `allowed` lists the consequential tools that may run. */
export function createPlaywrightDriver(
  page: Page,
  site: string,
  allowed: readonly Allowance[],
): PlaywrightDriver {
  const seen = new Map<string, SeenTool>();
  page.on('requestfailed', (request) => {
    if (request.isNavigationRequest())
      void request
        .frame()
        .evaluate(() => webmcpSuite.stay())
        .catch(() => {});
  });
  return {
    site,
    seen: () => [...seen.values()],
    async watchTools(pick, signal) {
      for (;;) {
        // The last look begins after the time is up, so it misses nothing that came before.
        const isLast = signal.aborted;
        const targets = (await Promise.all(page.frames().map(toolsOf))).flat();
        for (const { definition, origin } of targets)
          seen.set(JSON.stringify([origin, definition]), { ...definition, frame: { origin } });
        const picked = pick(targets);
        if (picked !== undefined || isLast) return picked;
        await delay(POLL_MS);
      }
    },
    async awaitAnnouncedTools(signal) {
      const deadline = async (): Promise<number> =>
        waitDeadline(await Promise.all(page.frames().map(waitOf)));
      const latest = Date.now() + LIMITS.toolsWait;
      while (!signal.aborted && Date.now() < Math.min(latest, await deadline())) await delay(POLL_MS);
    },
    async call(target, input, controls) {
      const hinted = { ...target.tool, ...target.tool.listed };
      const { name, origin } = target;
      if (!needsConfirmation(hinted) || isAllowed(allowed, { name, frame: { origin } }, site))
        return send(target, JSON.stringify(input), controls);
      const why =
        effectOf(hinted) === 'unknown' ? 'Its consequential hint is unknown' : 'The tool is consequential';
      return {
        declined: `${why}, so nothing ran. To run it for real, add ${writeAllowance(name, origin, site)} to WEBMCP_ALLOW.`,
      };
    },
    goTo: (url, clientSide, signal) => goTo(page, url, clientSide, signal),
    readFrames: () => page.frames().map((frame) => frame.evaluate(() => webmcpSuite.readText())),
    // Only the timeout of a script can end a pattern that never finishes.
    match: async (expected, actual) =>
      runInNewContext('match()', { match: () => findMismatches(expected, actual) }, { timeout: MATCHING_MS }),
  };
}
