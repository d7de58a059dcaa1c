import type { Call } from '../model/call.ts';
import type { PageState } from './rule.ts';

/** A call is outdated once its tool has left the page, or a reload or hot reload has replaced the tool's code. */
export function outdatedCalls(calls: readonly Call[], { frames, tools }: PageState): Set<Call> {
  const listed = new Map(tools.map((tool) => [tool.id, tool]));
  const lastUpdates = new Map(
    frames.map(({ documentId, hotUpdates }) => [documentId, hotUpdates?.at(-1)?.time ?? 0]),
  );
  const repeatedSince = new Set<string>();

  function isOutdated(call: Call): boolean {
    const tool = listed.get(`${call.frame.documentId} ${call.toolName}`);
    if (!tool) return true;
    const request = `${tool.id} ${call.input}`;
    if (call.time >= (lastUpdates.get(call.frame.documentId) ?? 0)) {
      repeatedSince.add(request);
      return false;
    }
    // An update elsewhere in the app leaves the registration alone, and the finding with it.
    return tool.revision !== call.tool?.revision || repeatedSince.has(request);
  }

  return new Set(calls.toReversed().filter(isOutdated));
}
