import { basename } from 'node:path';
import { differences, recordsResult } from '../../files/hands/phh/check';
import type { PhhEntry } from '../../files/hands/phh/file';
import { replayPhh } from '../../files/hands/phh/replay';
import { printLine, printProblem } from '../print-line';
import { printable } from '../printable';
import { readHistoryFile } from './history-file';

export interface ReplayOptions {
  check?: boolean;
  json?: boolean;
}

const VERDICTS = {
  replayed: 'replayed',
  matches: 'as recorded',
  unrecorded: 'with no recorded result',
  differs: 'not as recorded',
  refused: 'refused',
};

type Verdict = keyof typeof VERDICTS;

type Line =
  | { id: string; error: string }
  | { id: string; finishing_stacks: number[]; legal: string[]; differences?: string[] };

/** Prints a line for each hand, and says whether every one was played and, if asked, matched. */
export async function replayFiles(paths: string[], options: ReplayOptions): Promise<boolean> {
  const counts = new Map<Verdict, number>();
  for (const path of paths) {
    for await (const entry of readHistoryFile(path)) {
      const { verdict, line } = judge(path, entry, options);
      counts.set(verdict, (counts.get(verdict) ?? 0) + 1);
      if (options.json) await printLine(JSON.stringify(line));
      else if ('legal' in line)
        await printLine(printable(`${line.id}: ${line.finishing_stacks.join(' ')}`));
      for (const problem of 'error' in line ? [line.error] : (line.differences ?? [])) {
        await printProblem(printable(problem));
      }
    }
  }
  if (!options.json) await printLine(summary(counts));
  return !counts.has('refused') && !counts.has('differs');
}

function judge(
  path: string,
  entry: PhhEntry,
  { check }: ReplayOptions,
): { verdict: Verdict; line: Line } {
  const id = entry.name ?? basename(path);
  const locate = (cause: string): string =>
    `${path}${entry.name === null ? '' : `, hand ${entry.name}`}: ${cause}`;
  if ('error' in entry) return { verdict: 'refused', line: { id, error: locate(entry.error) } };

  const result = replayPhh(entry.fields);
  if ('error' in result) return { verdict: 'refused', line: { id, error: locate(result.error) } };
  const line = { id, finishing_stacks: result.finishingStacks, legal: result.legal };
  if (!check) return { verdict: 'replayed', line };
  if (!recordsResult(entry.fields)) return { verdict: 'unrecorded', line };

  const found = differences(entry.fields, result).map(locate);
  return {
    verdict: found.length > 0 ? 'differs' : 'matches',
    line: { ...line, differences: found },
  };
}

function summary(counts: ReadonlyMap<Verdict, number>): string {
  const parts = Object.entries(VERDICTS).flatMap(([verdict, words]) => {
    const count = counts.get(verdict as Verdict);
    return count ? [`${count} ${words}`] : [];
  });
  return `Hands: ${parts.join(', ')}.`;
}
