import * as v from 'valibot';
import { RETURN_KINDS } from '../core/model/call.ts';
import { LIMITS } from '../core/model/limits.ts';
import { errorsWithin, type Thrown } from '../core/model/thrown.ts';

/**
 * Built on first use, so that a page without WebMCP does not pay for it. `textSentAhead` supplies the text of a
 * result that comes without one.
 */
export function defineHookReport(textSentAhead: () => string) {
  const upTo = (size: number) => v.pipe(v.string(), v.maxLength(size));
  const note = upTo(LIMITS.noteSize);
  const value = upTo(LIMITS.valueSize);
  const schema = v.optional(upTo(LIMITS.schemaSize));
  const count = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));
  const flag = v.optional(v.boolean());
  const result = v.object({
    status: v.literal('returned'),
    text: v.optional(value, textSentAhead),
    length: count,
    clipped: flag,
  });
  // Nested only as deep as a true report can be, so that a forged one cannot overflow the stack.
  const errorOf = (depth: number): v.GenericSchema<Thrown> => {
    const inner = depth > 1 ? errorOf(depth - 1) : v.never();
    return v.object({
      message: note,
      stack: v.optional(note),
      properties: v.optional(note),
      cause: v.optional(inner),
      errors: v.optional(v.array(inner)),
      omitted: v.optional(count),
    });
  };
  const thrown = v.pipe(
    errorOf(LIMITS.thrown.errors),
    v.check((error) => errorsWithin(error).length <= LIMITS.thrown.errors),
  );
  const ending = {
    result: v.optional(result),
    returnKind: v.optional(v.picklist(RETURN_KINDS)),
    thrown: v.optional(thrown),
  };
  const tool = v.object({
    name: note,
    title: v.optional(upTo(LIMITS.descriptionSize)),
    description: upTo(LIMITS.descriptionSize),
    inputSchema: schema,
    outputSchema: schema,
    annotations: v.optional(
      v.object({ readOnlyHint: flag, consequentialHint: flag, untrustedContentHint: flag, debugging: flag }),
    ),
    tooLarge: v.optional(note),
  });

  return v.variant('type', [
    v.object({
      type: v.literal('api'),
      /** A wrapper stands in front of the browser's API and passes tools on to it. */
      kind: v.picklist(['native', 'polyfill', 'wrapper']),
      canList: v.boolean(),
    }),
    v.object({ type: v.literal('toolchange') }),
    v.object({ type: v.literal('legacy-api') }),
    v.object({ type: v.literal('withdrawn'), serial: count }),
    v.object({ type: v.literal('wait'), since: count, isPending: v.boolean() }),
    v.object({ type: v.literal('dropped'), count }),
    // These two tell of the time when nobody read the list. Changes made together have the same time.
    v.object({
      type: v.literal('registered'),
      time: count,
      route: note,
      name: note,
      serial: count,
      tool: v.optional(tool),
    }),
    v.object({ type: v.literal('unregistered'), time: count, route: note, name: note }),
    v.object({
      type: v.literal('declarations'),
      declarations: v.array(
        v.object({
          name: note,
          serial: count,
          /** False if a polyfill had the definition first, and may have dropped hints from it. */
          firstHand: v.boolean(),
          annotations: v.optional(v.record(note, v.union([v.null(), v.boolean(), v.number(), note]))),
          outputSchema: schema,
          exposedTo: v.optional(v.pipe(v.array(note), v.maxLength(100))),
          stack: note,
          knownSince: v.optional(count),
          isRemoved: flag,
        }),
      ),
    }),
    v.object({
      type: v.literal('rejected'),
      time: count,
      serial: v.optional(count),
      name: note,
      error: note,
      stack: note,
    }),
    v.object({
      type: v.literal('started'),
      id: count,
      time: count,
      name: note,
      input: v.optional(value),
      untrusted: flag,
    }),
    v.object({ type: v.literal('ended'), id: count, time: count, ...ending }),
    v.object({ type: v.literal('aborted'), id: count, time: count }),
    v.object({ type: v.literal('uncaught'), thrown }),
    v.object({ type: v.literal('form-responding'), name: note }),
    v.object({ type: v.literal('form-responded'), time: count, name: note, ...ending }),
    v.object({ type: v.literal('page-called'), id: count, time: count, name: note }),
    v.object({
      type: v.literal('page-received'),
      id: count,
      time: count,
      result: v.optional(result),
      error: v.optional(note),
    }),
    v.object({
      type: v.literal('reply'),
      id: count,
      error: v.optional(v.object({ name: note, message: note })),
      result: v.nullish(result),
      tools: v.optional(v.array(tool)),
    }),
  ]);
}

/** From the hook to the content script, in lists. The page can forge any of these. */
export type HookReport = v.InferOutput<ReturnType<typeof defineHookReport>>;
export type HookReportOf<Type extends HookReport['type']> = Extract<HookReport, { type: Type }>;
export type DeclarationReport = HookReportOf<'declarations'>['declarations'][number];
export type ToolReturn = Pick<HookReportOf<'ended'>, 'result' | 'returnKind' | 'thrown'>;
