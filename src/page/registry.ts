import { LIMITS } from '../core/model/limits.ts';
import { now } from '../core/util/clock.ts';
import { setRecent } from '../core/util/recent.ts';
import { HOOK_COUNT_CHANGED, post } from '../protocol/hook-channel.ts';
import type { DeclarationReport, HookReport } from '../protocol/hook-reports.ts';
import type { ApiTool } from '../webmcp/api.ts';
import { currentRoute } from '../webmcp/identity.ts';
import { quietly } from '../webmcp/intercept.ts';
import { readTool } from '../webmcp/read-tool.ts';
import { isAttached, note, recordLazily, report } from './reporter.ts';

/** One call of `registerTool`. It holds no function of the page, so the backlog keeps no closure alive. */
export interface Attempt {
  declaration: Omit<DeclarationReport, 'stack' | 'isRemoved' | 'knownSince'>;
  definition: Pick<ApiTool, 'title' | 'description' | 'inputSchema'>;
  /** The tool can be listed before the promise settles, so it counts as registered until it is rejected. */
  state: 'registered' | 'removed' | 'rejected';
}

export interface Registration {
  attempt: Attempt;
  /** Formatting a stack is slow, so it waits until the declaration is reported. */
  callSite: { stack?: unknown };
  /** When this name was first registered. */
  knownSince: number;
  /** Takes the name back if this registration is rejected. */
  previous?: Registration;
}

const afterThisRun = queueMicrotask.bind(globalThis);

/** The latest under each name, removed or not. */
const registrations = new Map<string, Registration>();
const registered = new Set<string>();
const unreported = new Set<string>();
let isCountWatched = false;
let batchTime: number | undefined;

export const stackOf = ({ callSite }: Registration): string => note(quietly(() => `${callSite.stack}`) ?? '');

function setStanding(name: string, registration: Registration | undefined): void {
  if (registration) setRecent(registrations, name, registration, LIMITS.declarations);
  else registrations.delete(name);
  if (registration?.attempt.state === 'registered') registered.add(name);
  else registered.delete(name);
  if (isAttached()) unreported.add(name);
  if (!isCountWatched) return;
  isCountWatched = false;
  afterThisRun(() => post(HOOK_COUNT_CHANGED));
}

/** While the content script is attached, its reads of the list make the history. */
function recordChange(attempt: Attempt, build: (time: number, route: string) => HookReport): void {
  if (isAttached()) return;
  const isEntry = batchTime === undefined;
  if (isEntry) {
    afterThisRun(() => {
      batchTime = undefined;
    });
  }
  batchTime ??= now();
  const [time, route] = [batchTime, currentRoute()];
  recordLazily({ isEntry, build: () => (attempt.state === 'rejected' ? undefined : build(time, route)) });
}

function recordRegistered(attempt: Attempt, isReplacement: boolean): void {
  recordChange(attempt, (time, route) => {
    const { name, serial, annotations, outputSchema } = attempt.declaration;
    // The first read supplies the definition of a tool that is still there, unless there is one to compare it with.
    const isNeeded = isReplacement || attempt.state === 'removed';
    const read = (): ReturnType<typeof readTool> =>
      readTool({ ...attempt.definition, name, annotations, outputSchema });
    return { type: 'registered', time, route, name, serial, tool: isNeeded ? quietly(read) : undefined };
  });
}

function recordUnregistered(attempt: Attempt): void {
  recordChange(attempt, (time, route) => ({
    type: 'unregistered',
    time,
    route,
    name: attempt.declaration.name,
  }));
}

export function addRegistration(attempt: Attempt, callSite: object): Registration {
  const { name } = attempt.declaration;
  const previous = registrations.get(name);
  const registration = { attempt, callSite, previous, knownSince: previous?.knownSince ?? now() };
  setStanding(name, registration);
  recordRegistered(attempt, registration.previous !== undefined);
  return registration;
}

export function removeRegistration(registration: Registration | undefined): void {
  if (registration?.attempt.state !== 'registered') return;
  const { name } = registration.attempt.declaration;
  registration.attempt.state = 'removed';
  setStanding(name, registrations.get(name));
  recordUnregistered(registration.attempt);
}

export function removeByName(name: unknown): void {
  if (typeof name === 'string') removeRegistration(registrations.get(name));
}

export function rejectRegistration({ attempt }: Registration): void {
  attempt.state = 'rejected';
  const { name } = attempt.declaration;
  let standing = registrations.get(name);
  while (standing?.attempt.state === 'rejected') standing = standing.previous;
  setStanding(name, standing);
}

/** The content script is told of the next change, and of no other until it asks again. */
export function countRegistrations(): number {
  isCountWatched = true;
  return registered.size;
}

export function reportDeclarations(which: 'all' | 'changed'): void {
  const declarations = [...(which === 'all' ? registered : unreported)].flatMap((name) => {
    const registration = registrations.get(name);
    if (!registration) return [];
    const { declaration, state } = registration.attempt;
    return {
      ...declaration,
      knownSince: registration.knownSince,
      stack: stackOf(registration),
      isRemoved: state === 'removed' || undefined,
    };
  });
  unreported.clear();
  if (declarations.length > 0) report({ type: 'declarations', declarations });
}
