import { program } from 'commander';
import { planProbes } from '../../src/core/probes/plan.ts';
import { MAX_PROBES, type ProbePlan } from '../../src/core/probes/probe.ts';
import { ajvChecker } from './independent-validator.ts';
import { readCorpus } from './read-corpus.ts';

function attempt<Value>(make: () => Value, onFailure: (message: string) => void): Value | undefined {
  try {
    return make();
  } catch (error) {
    onFailure((error as Error).message);
    return undefined;
  }
}

async function report(file: string): Promise<void> {
  const tools = await readCorpus(file);
  const plans: ProbePlan[] = [];
  const [unplanned, unchecked, mislabelled]: [string[], string[], string[]] = [[], [], []];
  let checked = 0;
  for (const { name, inputSchema } of tools) {
    const schema = inputSchema ?? {};
    const plan = attempt(
      () => planProbes(schema),
      (cause) => unplanned.push(`  ${name}: ${cause}`),
    );
    if (!plan) continue;
    plans.push(plan);
    const objectionTo = attempt(
      () => ajvChecker(schema),
      (cause) => unchecked.push(`  ${name}: ${cause}`),
    );
    if (!objectionTo) continue;
    checked += plan.probes.length;
    for (const { parameter, label, input, isValid } of plan.probes) {
      const objection = objectionTo(input);
      if (isValid !== (objection === undefined))
        mislabelled.push(`  ${name}, ${parameter}, ${label}: ${objection ?? 'Ajv accepts it'}`);
    }
  }
  const probes = plans.flatMap((plan) => plan.probes);
  const valid = probes.filter(({ isValid }) => isValid).length;
  const lines = [
    `Tools with probes: ${plans.length} of ${tools.length}`,
    ...unplanned,
    `Tools at the cap of ${MAX_PROBES}: ${plans.filter(({ isCapped }) => isCapped).length}`,
    `Probes: ${probes.length} (${valid} valid, ${probes.length - valid} invalid)`,
    `Schemas that Ajv cannot compile: ${unchecked.length}`,
    ...unchecked,
    `Labels that Ajv agrees with: ${checked - mislabelled.length} of ${checked}`,
    ...mislabelled,
  ];
  console.log(lines.join('\n'));
  if (mislabelled.length > 0 || checked === 0) process.exitCode = 1;
}

await program
  .name('npm run corpus:probes --')
  .description("Checks each probe's label, valid or invalid, on a set of tool definitions.")
  .argument('<file>', 'a JSON array of { name, inputSchema }')
  .action((file: string) =>
    report(file).catch((error: Error) => program.error(`Cannot measure ${file}: ${error.message}`)),
  )
  .parseAsync();
