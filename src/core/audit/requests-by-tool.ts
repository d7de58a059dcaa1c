import { coincidingWith, type NetworkRequest } from '../model/activity.ts';
import type { Call } from '../model/call.ts';
import { type Tool, toolKey } from '../model/tool.ts';
import type { LocatedViolation, PageState } from './rule.ts';

/** For each suspect tool, the wanted requests that coincided with its calls and with no other tool's. */
export function requestsByTool(
  { entries, activity, outdated }: PageState,
  isWanted: (request: NetworkRequest) => boolean,
  isSuspect: (tool: Tool) => boolean,
): Pick<LocatedViolation, 'frame' | 'toolName' | 'detail'>[] {
  const wanted = activity.filter((event) => event.type === 'request').filter(isWanted);
  if (wanted.length === 0) return [];
  const calls = entries.filter((entry) => entry.type === 'call');
  const isSuspectCall = ({ tool }: Call): boolean => tool !== undefined && isSuspect(tool);
  const explained = new Set(
    calls.filter((call) => !isSuspectCall(call)).flatMap((call) => coincidingWith(call, wanted)),
  );
  const unexplained = wanted.filter((request) => !explained.has(request));
  const suspects = Map.groupBy(
    calls.filter((call) => isSuspectCall(call) && !outdated?.has(call)),
    ({ frame, toolName }) => toolKey(frame, toolName),
  );
  return [...suspects.values()].flatMap((group) => {
    const requests = group.flatMap((call) => coincidingWith(call, unexplained));
    const [{ frame, toolName }] = group;
    const detail = [...new Set(requests.map(({ method, address }) => `${method} ${address}`))].join('\n');
    return detail ? { frame, toolName, detail } : [];
  });
}
