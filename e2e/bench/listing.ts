import { setTimeout as rest } from 'node:timers/promises';
import { median, milliseconds, printTable } from './statistics.ts';
import { watchFor } from './stopwatch.ts';
import type { Subject } from './subjects.ts';

interface Work {
  label: string;
  rounds: number;
  listed?: number;
  churn?: boolean;
  atOnce?: number;
}

const WORK: Work[] = [
  { label: 'One more tool, 10 listed', rounds: 21, listed: 10 },
  { label: 'One more tool while the page makes 20 changes a second', rounds: 21, listed: 10, churn: true },
  { label: 'One more tool, 1,000 listed', rounds: 11, listed: 1000 },
  { label: '1,000 tools at once', rounds: 7, atOnce: 1000 },
];

/** Lets the last subject finish its work, debounced or not, before the next is timed. */
const SETTLING_TIME = 400;

let markers = 0;

async function timeMarker({ page, root }: Subject, before: number): Promise<number> {
  const name = `a_marker_${++markers}_`;
  const seen = await watchFor(root, name, before > 0 ? 10_000 : undefined);
  const start = await page.evaluate<number>(`mark('${name}', ${before})`);
  return (await seen()) - start;
}

async function reload({ page }: Subject): Promise<void> {
  await page.reload();
  await rest(SETTLING_TIME);
}

async function timeRound(subject: Subject, { churn, atOnce }: Work): Promise<number> {
  const { page } = subject;
  if (atOnce) await reload(subject);
  if (churn) await page.evaluate('churn()');
  // A random wait, so that the marker does not always meet the same phase of the churn.
  if (churn) await rest(150 + Math.random() * 50);
  const time = await timeMarker(subject, atOnce ? atOnce - 1 : 0);
  await page.evaluate('calm()');
  await rest(SETTLING_TIME);
  return time;
}

/** The subjects take turns within each round, so that all meet the same load. */
export async function benchmarkListing(subjects: Subject[]): Promise<void> {
  const rows = [['Work (ms)', ...subjects.map(({ name }) => name)]];
  for (const work of WORK) {
    for (const subject of subjects) {
      await reload(subject);
      if (work.listed) await timeMarker(subject, work.listed - 1);
    }
    const times = subjects.map((): number[] => []);
    for (let round = 0; round < work.rounds; round++) {
      for (const [index, subject] of subjects.entries()) {
        const own = times[index] ?? [];
        const neverAnswers = own.length >= 3 && !own.some(Number.isFinite);
        if (!neverAnswers) own.push(await timeRound(subject, work));
      }
    }
    rows.push([work.label, ...times.map((own) => milliseconds(median(own)))]);
  }
  printTable(rows);
}
