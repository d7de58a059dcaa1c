import { type Json, parseWithinDepth } from '../json/json.ts';
import type { Call } from '../model/call.ts';
import type { Tool } from '../model/tool.ts';
import type { InputIssue } from '../schema/issue.ts';
import { valueForSchema } from '../schema/result-value.ts';
import type { SchemaError } from '../schema/schema-errors.ts';
import { SCHEMA_KEYS } from './definition.ts';
import { type AuditResults, type Finding, type NotInspected, toFindings } from './finding.ts';
import type { CallReview, PageState, SchemaReview } from './rule.ts';
import { RULES } from './rules.ts';

/** Schema validation. It runs a page's regular expressions, so the panel does it in a worker. */
export interface Validator {
  /** Rejects if the schema could not be reviewed. */
  review(schema: Json): Promise<SchemaReview>;
  validate(schema: Json, value: Json): Promise<{ issues: InputIssue[]; schemaErrors: SchemaError[] }>;
}

/** Lets other work run. It may throw, to stop the audit. */
export type Pause = () => Promise<void> | undefined;

export interface ToolReview {
  review: SchemaReview;
  notInspected: NotInspected[];
}

/** Never rejects: a schema that could not be reviewed is not inspected. */
export async function reviewTool(tool: Tool, validator: Validator): Promise<ToolReview> {
  const { name, key: subjectKey, tooLarge } = tool;
  const notInspectedFor = (reason: string): NotInspected => ({
    subject: name,
    subjectKey,
    reason,
    blocksPass: true,
  });
  const notInspected = tooLarge ? [notInspectedFor(tooLarge)] : [];
  const review: SchemaReview = { schemaErrors: [], invalidDefaults: [] };
  for (const key of SCHEMA_KEYS) {
    if (tool[key] === undefined) continue;
    try {
      const found = await validator.review(tool[key]);
      for (const kind of ['schemaErrors', 'invalidDefaults'] as const) {
        review[kind] = review[kind].concat(
          found[kind].map((error) => ({ ...error, path: [key, ...error.path] })),
        );
      }
    } catch (error) {
      notInspected.push(notInspectedFor(`Its ${key} could not be checked: ${(error as Error).message}`));
    }
  }
  return { review, notInspected };
}

export async function judgeTool(
  tool: Tool,
  { review, notInspected }: ToolReview,
  pause?: Pause,
): Promise<AuditResults> {
  const { name, frame } = tool;
  const byRule: Finding[][] = [];
  for (const rule of RULES) {
    if (!rule.tool) continue;
    // One schema can have tens of thousands of parameters.
    const paused = pause?.();
    // This runs for every rule of every tool, so even an empty await adds up.
    if (paused) await paused;
    const violations = rule.tool(tool, review);
    if (violations.length === 0) continue;
    byRule.push(
      toFindings(
        rule,
        violations.map((violation) => ({ ...violation, frame, toolName: name })),
      ),
    );
  }
  return { findings: byRule.flat(), notInspected };
}

export async function judgeCall(call: Call, validator: Validator): Promise<AuditResults> {
  const { tool, toolName, frame, outcome } = call;
  const notInspected: NotInspected[] = [];
  const noteNotInspected = (reason: string, blocksPass: boolean): undefined =>
    void notInspected.push({ subject: toolName, subjectKey: tool?.key, reason, blocksPass });

  async function check(
    what: 'input' | 'result',
    schema?: Json,
    value?: Json,
  ): Promise<InputIssue[] | undefined> {
    if (schema === undefined || value === undefined) return undefined;
    const { issues, schemaErrors } = await validator.validate(schema, value);
    const unchecked = issues.find((issue) => issue.unchecked);
    if (unchecked) return noteNotInspected(`The ${what} of a call. ${unchecked.message}`, what === 'result');
    return schemaErrors.length > 0 ? undefined : issues;
  }

  const review: CallReview = {
    input: await check('input', tool?.inputSchema, parseWithinDepth(call.input ?? '')),
  };
  if (outcome.status === 'returned' && outcome.clipped) {
    noteNotInspected('A result was too large to keep whole, so only its start was read.', false);
  } else if (outcome.status === 'returned' && tool?.outputSchema !== undefined) {
    const value = valueForSchema(tool.outputSchema, outcome, call.returnKind);
    review.output = await check('result', tool.outputSchema, value);
  }
  const findings = RULES.flatMap((rule) =>
    toFindings(rule, rule.call?.(call, review).map((violation) => ({ ...violation, frame, toolName })) ?? []),
  );
  return {
    findings: findings.map((finding) => ({ ...finding, calls: { latest: call, count: 1 } })),
    notInspected,
  };
}

/** The rules about forms and about the page as a whole, which are cheap enough to run every time. */
export function judgePage(page: PageState): Finding[] {
  return RULES.flatMap((rule) => {
    const inForms = page.frames.flatMap((frame) =>
      frame.forms.flatMap(
        (form) =>
          rule
            .form?.(form, frame)
            .map((violation) => ({ ...violation, frame, toolName: form.toolName ?? '' })) ?? [],
      ),
    );
    return toFindings(rule, [...inForms, ...(rule.page?.(page) ?? [])]);
  });
}
