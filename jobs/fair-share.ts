import type { Worker } from '../db/play/workers';

type Load = Pick<Worker, 'holder' | 'tournaments'>;

/**
 * How many more tournaments this worker should host, or below zero how many fewer. Every worker
 * works out the same shares, and the odd ones stay with those who have most, so that little moves.
 */
export function shortfallOf(holder: string, workers: readonly Load[], inPlay: number): number {
  const busiestFirst = workers.toSorted(
    (a, b) => b.tournaments - a.tournaments || (a.holder < b.holder ? -1 : 1),
  );
  const rank = busiestFirst.findIndex((worker) => worker.holder === holder);
  const own = busiestFirst[rank];
  if (!own) return 0;
  const share = Math.floor(inPlay / workers.length) + (rank < inPlay % workers.length ? 1 : 0);
  return share - own.tournaments;
}
