import { now } from '../core/clock.ts';
import { describeError } from '../core/format.ts';
import { LIMITS } from '../core/limits.ts';
import { setRecent } from '../core/recent.ts';
import type { DeclarationReport } from '../protocol/hook-reports.ts';
import { type DefinitionSpy, plainData, spyOnDefinition, UNREADABLE } from './definition-spy.ts';
import { watchExecution } from './executions.ts';
import { type Method, observe, quietly } from './intercept.ts';
import { note, report } from './reporter.ts';

interface Registration {
  declaration: Omit<DeclarationReport, 'stack'>;
  /** Formatting a stack is slow, so it waits until the declaration is reported. */
  callSite: { stack?: unknown };
  /** Takes the name back if this registration is rejected. */
  previous?: Registration;
  rejected?: boolean;
}

const registrations = new Map<string, Registration>();
const unreported = new Set<string>();
let serial = 0;
/** True while a polyfill handles a registration, which it may pass on to the API behind it. */
let registering = false;

const stackOf = (callSite: Registration['callSite']): string =>
  note(quietly(() => `${callSite.stack}`) ?? '');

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

function declare(spy: DefinitionSpy, options: unknown, firstHand: boolean): Registration['declaration'] {
  const [name, outputSchema] = [spy.peek('name'), spy.peek('outputSchema')];
  const exposedTo = options ? plainData(Object(options), 'exposedTo') : undefined;
  const schemaText =
    typeof outputSchema === 'object' && quietly(() => JSON.stringify(outputSchema ?? undefined));
  return {
    name: typeof name === 'string' ? note(name) : '',
    serial: ++serial,
    firstHand,
    annotations: declaredAnnotations(spy.peek('annotations')),
    outputSchema: schemaText && schemaText.length <= LIMITS.schemaSize ? schemaText : undefined,
    exposedTo: Array.isArray(exposedTo)
      ? exposedTo.slice(0, 100).map((origin) => note(`${origin}`))
      : undefined,
  };
}

function remember(name: string, registration: Registration | undefined): void {
  // Removals are not watched, so the longest-unused names make room.
  if (registration) setRecent(registrations, name, registration, LIMITS.declarations);
  else registrations.delete(name);
  unreported.add(name);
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
  const spy = spyOnDefinition(definition, (execute, self, input) =>
    watchExecution(
      registration?.declaration.name ?? '',
      () => Reflect.apply(execute, self, input),
      input,
      isNative,
    ),
  );

  // The tool can be listed before the promise settles, so it counts as declared until it is rejected.
  const run = (): unknown => {
    registering = true;
    try {
      return Reflect.apply(register, receiver, [spy.standIn, ...rest]);
    } finally {
      registering = false;
      quietly(() => {
        const declaration = declare(spy, rest[0], firstHand);
        registration = { declaration, callSite, previous: registrations.get(declaration.name) };
        remember(declaration.name, registration);
      });
    }
  };
  const accept = (value: unknown): unknown => {
    if (registration) registration.previous = undefined;
    return value;
  };
  const reject = (error: unknown): void => {
    if (!registration) return;
    registration.rejected = true;
    const { name, serial } = registration.declaration;
    let standing = registrations.get(name);
    while (standing?.rejected) standing = standing.previous;
    remember(name, standing);
    // Aborting a registration that is still under way is ordinary clean-up.
    const signal = plainData(Object(rest[0]), 'signal');
    if (signal instanceof AbortSignal && signal.aborted) return;
    report({
      type: 'rejected',
      time: now(),
      serial,
      name,
      error: note(describeError(error)),
      stack: stackOf(callSite),
    });
  };
  return observe(run, accept, reject);
}

export function reportDeclarations(which: 'all' | 'new'): void {
  const declarations = [...(which === 'all' ? registrations.keys() : unreported)].flatMap((name) => {
    const registration = registrations.get(name);
    return registration ? { ...registration.declaration, stack: stackOf(registration.callSite) } : [];
  });
  unreported.clear();
  if (declarations.length > 0) report({ type: 'declarations', declarations });
}
