import type { Page } from 'playwright';
import type { JsonObject } from '../../src/core/json/json.ts';
import { withFormPage } from '../support/form-page/open.ts';
import { median, milliseconds, printTable } from './statistics.ts';

/** Medians, in milliseconds of script, style and layout. */
interface FormTimings {
  bareInputs: number;
  /** Until the first screenful of fields can be typed in. */
  formUsable: number;
  /** Until the last field is there too; this includes waiting for frames. */
  formComplete: number;
  keystrokeInSmallForm: number;
  keystrokeInLargeForm: number;
}

const LARGE = 200;
const SMALL = 5;
const ROUNDS = 21;
const KEYSTROKES = 60;

const FIELD_KINDS: JsonObject[] = [
  { type: 'string', maxLength: 80 },
  { type: 'integer', minimum: 0, default: 1 },
  { type: 'string', enum: ['low', 'medium', 'high'] },
  { type: 'boolean' },
  { type: ['string', 'null'] },
];

function schemaWith(count: number): string {
  const fields = Array.from({ length: count }, (_, index) => [
    `field_${index}`,
    { ...FIELD_KINDS[index % FIELD_KINDS.length], description: `What field number ${index} is for.` },
  ]);
  return JSON.stringify({ type: 'object', properties: Object.fromEntries(fields) });
}

/** Without a schema, draws bare inputs. */
function draw(page: Page, count: number, schema?: string): Promise<{ usable: number; complete: number }> {
  return page.evaluate(
    async ([count, schema]) => {
      formPage.clear();
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const start = performance.now();
      const draft = schema ? formPage.showForm(schema) : formPage.showBareInputs(count);
      document.body.getBoundingClientRect();
      const usable = performance.now() - start;
      while (document.querySelectorAll('input, select, textarea').length < count)
        await new Promise(requestAnimationFrame);
      document.body.getBoundingClientRect();
      const complete = performance.now() - start;
      await draft?.validate();
      return { usable, complete };
    },
    [count, schema] as const,
  );
}

async function timeKeystrokes(page: Page, count: number): Promise<number[]> {
  await draw(page, count, schemaWith(count));
  await page.getByRole('textbox', { name: 'field_0', exact: true }).focus();
  return page.evaluate(async (keystrokes) => {
    const times: number[] = [];
    while (times.length < keystrokes) {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const start = performance.now();
      document.execCommand('insertText', false, 'a');
      // Preact draws in a microtask, which was queued before this one.
      await Promise.resolve();
      document.body.getBoundingClientRect();
      times.push(performance.now() - start);
    }
    return times;
  }, KEYSTROKES);
}

/** Measures the form and bare Preact in turns on one page, so that both meet the same load. */
function benchmarkForm(): Promise<FormTimings> {
  return withFormPage(async (page) => {
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) {
      rounds.push({ bare: await draw(page, LARGE), form: await draw(page, LARGE, schemaWith(LARGE)) });
    }
    return {
      bareInputs: median(rounds.map(({ bare }) => bare.usable)),
      formUsable: median(rounds.map(({ form }) => form.usable)),
      formComplete: median(rounds.map(({ form }) => form.complete)),
      keystrokeInSmallForm: median(await timeKeystrokes(page, SMALL)),
      keystrokeInLargeForm: median(await timeKeystrokes(page, LARGE)),
    };
  });
}

export async function printFormBenchmark(): Promise<void> {
  const timings = await benchmarkForm();
  printTable([
    ['Form', 'ms'],
    [`Bare Preact, ${LARGE} inputs`, milliseconds(timings.bareInputs)],
    [`${LARGE} fields, first screenful usable`, milliseconds(timings.formUsable)],
    [`${LARGE} fields, last one drawn`, milliseconds(timings.formComplete)],
    [`A keystroke among ${SMALL} fields`, milliseconds(timings.keystrokeInSmallForm)],
    [`A keystroke among ${LARGE} fields`, milliseconds(timings.keystrokeInLargeForm)],
  ]);
}
