import { advanceBlinds } from '../tournament/clock/blinds';
import type { Entrant } from '../tournament/entry';
import { balanceTables, consolidateFinalTable } from '../tournament/hands/between-hands';
import { closeRegistration } from '../tournament/registration';
import { computePayouts } from '../tournament/results/payouts';
import type { Tournament } from '../tournament/tournament';
import { SECOND_MS } from '../units';

/** How often a room's workers run. */
export const TICK_MS = SECOND_MS;

/**
 * What a room's workers do for an event on one tick. `unseated` are the entries that were accepted,
 * while registration was open, since the last tick.
 */
export function runJobs(t: Tournament, wallMs: number, unseated: readonly Entrant[]): void {
  advanceBlinds(t, wallMs);
  if (t.progress.registration === 'closing') closeRegistration(t, unseated);
  else balanceTables(t, unseated);
  consolidateFinalTable(t);
  computePayouts(t);
}
