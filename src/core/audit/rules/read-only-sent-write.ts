import type { Activity, NetworkRequest } from '../../model/activity.ts';
import { requestsByTool } from '../requests-by-tool.ts';
import type { Rule } from '../rule.ts';

/** POST is left out: searches and GraphQL queries use it. */
const WRITING_METHODS = new Set(['PUT', 'PATCH', 'DELETE']);

export function isWrite(event: Activity): event is NetworkRequest {
  return event.type === 'request' && WRITING_METHODS.has(event.method);
}

export const readOnlySentWrite: Rule = {
  id: 'read-only-sent-write',
  level: 'warning',
  title: 'A read-only call coincided with a write request',
  why: 'Agents run a read-only tool without asking. Timing alone does not prove that the tool sent the request.',
  fix: 'If the tool sent it, remove readOnlyHint.',
  page: (page) =>
    requestsByTool(page, isWrite, ({ annotations }) => Boolean(annotations?.readOnlyHint)).map((found) => ({
      ...found,
      message: 'This was sent while it ran.',
      path: ['annotations', 'readOnlyHint'],
    })),
};
