import { mkdir, open, stat } from 'node:fs/promises';
import path from 'node:path';

async function isSameFile(first: string, second: string): Promise<boolean> {
  const [a, b] = await Promise.all(
    [first, second].map((file) => stat(file, { bigint: true }).catch(() => undefined)),
  );
  return a?.isFile() === true && a.dev === b?.dev && a.ino === b.ino;
}

/**
 * Opens the report's file before anything runs, so that a bad path stops the check, and puts `unfinished` in it, so
 * that an interrupted run leaves no earlier verdict. Gives the function that writes the real report.
 */
export async function openReportFile(
  file: string,
  unfinished: string,
  inputs: readonly string[],
): Promise<(report: string) => Promise<void>> {
  for (const input of inputs)
    if (await isSameFile(file, input)) throw new Error(`${file} is also an input of this check.`);
  await mkdir(path.dirname(file), { recursive: true });
  const handle = await open(file, 'w');
  // A pipe or a terminal cannot take back what it was given.
  const isFile = (await handle.stat()).isFile();
  // Writing at a position leaves the handle's own at the start.
  if (isFile) await handle.write(unfinished, 0);
  return async (report) => {
    if (isFile) await handle.truncate();
    await handle.writeFile(report).finally(() => handle.close());
  };
}
