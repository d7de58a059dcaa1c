import { toJson } from '../core/json/json.ts';
import { LIMITS } from '../core/model/limits.ts';
import { describeError } from '../core/text/format.ts';
import { now } from '../core/util/clock.ts';
import type { DeclarationReport } from '../protocol/hook-reports.ts';
import { type DefinitionSpy, plainData, spyOnDefinition, UNREADABLE } from '../webmcp/definition-spy.ts';
import { currentRoute } from '../webmcp/identity.ts';
import { isAborted, type Method, onAbort, quietly, watchOutcome } from '../webmcp/intercept.ts';
import { announceExecution } from './debugging.ts';
import { watchExecution } from './executions.ts';
import {
  type Attempt,
  addRegistration,
  type Registration,
  rejectRegistration,
  removeRegistration,
  stackOf,
} from './registry.ts';
import { note, record } from './reporter.ts';

/** An abort this soon after a rejection is the page's reaction to it, and not a change of mind. */
const OWN_CLEAN_UP_MS = 100;

let serial = 0;
/** True while a polyfill handles a registration, which it may pass on to the API behind it. */
let registering = false;

function declaredAnnotations(annotations: unknown): DeclarationReport['annotations'] {
  if (annotations === UNREADABLE) return undefined;
  const declared: NonNullable<DeclarationReport['annotations']> = {};
  if (typeof annotations !== 'object' || annotations === null) return declared;
  for (const key of ['consequentialHint', ...Object.keys(annotations).slice(0, 100)]) {
    const value = plainData(annotations, key);
    if (value === UNREADABLE) return undefined;
    if (typeof value === 'string') declared[note(key)] = note(value);
    else if (value !== undefined) declared[note(key)] = Boolean(value);
  }
  return declared;
}

function readAttempt({ peek }: DefinitionSpy, options: object, firstHand: boolean): Attempt {
  const text = (key: string): string => {
    const value = peek(key);
    return typeof value === 'string' ? value : '';
  };
  const outputSchema = peek('outputSchema');
  const exposedTo = plainData(options, 'exposedTo');
  const schemaText = typeof outputSchema === 'object' && quietly(() => toJson(outputSchema ?? undefined));
  return {
    state: 'registered',
    definition: { title: text('title'), description: text('description'), inputSchema: peek('inputSchema') },
    declaration: {
      name: note(text('name')),
      serial: ++serial,
      firstHand,
      annotations: declaredAnnotations(peek('annotations')),
      outputSchema: schemaText && schemaText.length <= LIMITS.schemaSize ? schemaText : undefined,
      exposedTo: Array.isArray(exposedTo)
        ? exposedTo.slice(0, 100).map((origin) => note(`${origin}`))
        : undefined,
    },
  };
}

/** A redirect does not count: nobody has seen the route that it replaces. */
function onceRouteIsLeft(listener: () => void): void {
  const route = currentRoute();
  quietly(() =>
    navigation.addEventListener('currententrychange', function onChange({ navigationType }) {
      if (navigationType === 'replace' || currentRoute() === route) return;
      navigation.removeEventListener('currententrychange', onChange);
      listener();
    }),
  );
}

function recordRejection(registration: Registration, error: unknown, signal: unknown): void {
  const { name, serial } = registration.attempt.declaration;
  const stack = stackOf(registration);
  const time = now();
  const withdraw = (): void => record({ type: 'withdrawn', serial });
  // Some hooks abort as soon as they are rejected, and so cannot tell when their component goes.
  onAbort(signal, () => (now() - time > OWN_CLEAN_UP_MS ? withdraw() : onceRouteIsLeft(withdraw)));
  record(
    { type: 'rejected', time, serial, name, error: note(describeError(error)), stack },
    { isEntry: true, size: stack.length },
  );
}

export function watchRegistration(
  register: Method,
  receiver: unknown,
  args: unknown[],
  { callSite, isNative, firstHand }: { callSite: object; isNative: boolean; firstHand: boolean },
): unknown {
  const [definition, ...rest] = args;
  if (registering || typeof definition !== 'object' || definition === null) {
    return Reflect.apply(register, receiver, args);
  }

  let registration: Registration | undefined;
  let signal: unknown;
  const spy = spyOnDefinition(definition, (execute, self, input) =>
    watchExecution(
      registration?.attempt.declaration,
      () => {
        announceExecution(registration?.attempt.declaration.name, execute);
        return Reflect.apply(execute, self, input);
      },
      input,
      isNative,
    ),
  );

  const run = (): unknown => {
    registering = true;
    try {
      return Reflect.apply(register, receiver, [spy.standIn, ...rest]);
    } finally {
      registering = false;
      quietly(() => {
        const options: object = Object(rest[0]);
        registration = addRegistration(readAttempt(spy, options, firstHand), callSite);
        signal = plainData(options, 'signal');
        onAbort(signal, () => removeRegistration(registration));
      });
    }
  };
  const accept = (value: unknown): unknown => {
    if (registration) registration.previous = undefined;
    return value;
  };
  const reject = (error: unknown): void => {
    if (!registration) return;
    rejectRegistration(registration);
    // Aborting a registration that is still under way is ordinary clean-up.
    if (!isAborted(signal)) recordRejection(registration, error, signal);
  };
  return watchOutcome(run, accept, reject);
}
