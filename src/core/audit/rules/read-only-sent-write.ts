import { type Activity, coincidingWith, type NetworkRequest } from '../../model/activity.ts';
import type { Call } from '../../model/call.ts';
import { toolKey } from '../../model/tool.ts';
import { groupBy } from '../group-by.ts';
import type { Rule } from '../rule.ts';

/** POST is left out: searches and GraphQL queries use it. */
const WRITING_METHODS = new Set(['PUT', 'PATCH', 'DELETE']);

export function isWrite(event: Activity): event is NetworkRequest {
  return event.type === 'request' && WRITING_METHODS.has(event.method);
}

const isReadOnly = ({ tool }: Call): boolean => Boolean(tool?.annotations?.readOnlyHint);

export const readOnlySentWrite: Rule = {
  id: 'read-only-sent-write',
  level: 'warning',
  title: 'A read-only call coincided with a write request',
  why: 'Agents run a read-only tool without asking. Timing alone does not prove that the tool sent the request.',
  fix: 'If the tool sent it, remove readOnlyHint.',
  page({ entries, activity, outdated }) {
    const writes = activity.filter(isWrite);
    if (writes.length === 0) return [];
    const calls = entries.filter((entry) => entry.type === 'call');
    const explained = new Set(
      calls.filter((call) => !isReadOnly(call)).flatMap((call) => coincidingWith(call, writes)),
    );
    const unexplained = writes.filter((request) => !explained.has(request));
    const suspects = groupBy(
      calls.filter((call) => isReadOnly(call) && !outdated?.has(call)),
      ({ frame, toolName }) => toolKey(frame, toolName),
    );
    return [...suspects.values()].flatMap((group) => {
      const requests = group.flatMap((call) => coincidingWith(call, unexplained));
      const [{ frame, toolName }] = group;
      const detail = [...new Set(requests.map(({ method, address }) => `${method} ${address}`))].join('\n');
      return detail
        ? {
            frame,
            toolName,
            message: 'This was sent while it ran.',
            path: ['annotations', 'readOnlyHint'],
            detail,
          }
        : [];
    });
  },
};
