import { once } from 'node:events';

/** Waits for a slow reader, so that the lines do not pile up in memory. */
export async function printLine(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}

/** The same on standard error, whose reader may leave without ending the command. */
export async function printProblem(line: string): Promise<void> {
  console.error(line);
  if (process.stderr.writableNeedDrain) await once(process.stderr, 'drain').catch(() => undefined);
}
