import { program } from 'commander';
import type { Page } from 'playwright';
import type { Json } from '../../src/core/json/json.ts';
import { describeError } from '../../src/core/text/format.ts';
import { withFormPage } from '../support/form-page/open.ts';
import { ajvObjection } from './independent-validator.ts';
import { findJsonFields } from './json-fields.ts';
import { readCorpus } from './read-corpus.ts';

const MEASURES = {
  rendered: { label: 'Forms drawn without error or sideways scroll', target: 1 },
  controls: { label: 'Tools that need no JSON field but for free-form values', target: 0.99 },
  sample: { label: 'Samples that Ajv accepts', target: 0.99 },
};

/** For each measure, why the tool fails it. */
type Failures = Partial<Record<keyof typeof MEASURES, string>>;

/** Draws the form blank and then with a sample, and returns that payload as text. */
function drawAndFill(page: Page, schema: Json | undefined): Promise<string> {
  return page.evaluate(async (schemaText) => {
    const assertDrawn = async (): Promise<void> => {
      await draft.validate();
      await new Promise(requestAnimationFrame);
      if (!document.querySelector('.field')) throw new Error('No form was drawn');
      if (document.documentElement.scrollWidth > innerWidth) throw new Error('The form scrolls sideways');
    };
    const draft = formPage.showForm(schemaText);
    await assertDrawn();
    await draft.fillSample();
    await assertDrawn();
    const payload = draft.payload.value;
    if (!payload.ok) throw new Error(payload.reason);
    return JSON.stringify(payload.value);
  }, JSON.stringify(schema));
}

async function examine(page: Page, schema: Json | undefined): Promise<Failures> {
  const failures: Failures = {};
  const onError = (error: unknown): void => {
    failures.rendered = describeError(error);
  };
  page.on('pageerror', onError);
  const sample = await drawAndFill(page, schema).catch(onError);
  page.off('pageerror', onError);
  failures.sample = sample === undefined ? 'none was made' : ajvObjection(schema ?? true, JSON.parse(sample));
  failures.controls = findJsonFields(schema).find(({ isFreeForm }) => !isFreeForm)?.place;
  return failures;
}

async function report(file: string): Promise<void> {
  const tools = await readCorpus(file);
  const results: (Failures & { name: string })[] = [];
  await withFormPage(async (page) => {
    for (const { name, inputSchema } of tools)
      results.push({ name, ...(await examine(page, inputSchema ?? undefined)) });
  });

  for (const [measure, { label, target }] of Object.entries(MEASURES)) {
    const causes = results.flatMap((result) => {
      const cause = result[measure as keyof Failures];
      return cause === undefined ? [] : `  ${result.name}: ${cause}`;
    });
    const passed = tools.length - causes.length;
    const share = passed / tools.length;
    console.log(
      `${label}: ${passed} of ${tools.length} (${(share * 100).toFixed(1)}%, needs ${target * 100}%)`,
    );
    for (const cause of causes) console.log(cause);
    if (share < target) process.exitCode = 1;
  }
  const freeForm = tools.filter(({ inputSchema }) => findJsonFields(inputSchema ?? undefined).length > 0);
  console.log(`Tools with a JSON field of any kind: ${freeForm.length}`);
}

await program
  .name('npm run corpus --')
  .description('Measures the input form on a set of tool definitions.')
  .argument('<file>', 'a JSON array of { name, inputSchema }')
  .action((file: string) =>
    report(file).catch((error: Error) => program.error(`Cannot measure ${file}: ${error.message}`)),
  )
  .parseAsync();
