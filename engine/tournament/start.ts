import { shuffled } from '../cards/random';
import type { Rules } from '../event/rules';
import { invariant, must } from '../invariant';
import { durationMs } from '../structures/structure';
import { nextHourlyBreakAt, setLevel } from './clock/blinds';
import { noDeal } from './deals/progress';
import type { Entrant } from './entry';
import { finishIfDecided } from './hands/between-hands';
import { refOf } from './player';
import { announceClose } from './registration';
import { admit, openTable, randomSeat, sitDown } from './tables/seating';
import { FINAL_TABLE } from './tables/table';
import {
  emptyTournament,
  tellMilestone,
  type Dealer,
  type Progress,
  type Tournament,
} from './tournament';

/**
 * Draws the seats, at random on the fewest tables that hold the field. The first hands are dealt
 * by `advanceBlinds`, once the players have had a moment to reach them. `feedLength` counts
 * the items that the feed held before the start.
 */
export function startTournament(
  rules: Rules,
  entrants: readonly Entrant[],
  dealer: Dealer,
  wallMs: number,
  feedLength = 0,
): Tournament {
  invariant(entrants.length >= 2, 'an event needs two players');
  const t = emptyTournament(rules, dealer, openingProgress(rules, wallMs, feedLength));
  const { progress } = t;
  const count = Math.ceil(entrants.length / rules.seatsPerTable);
  progress.finalTable = count === 1 && progress.registration === 'closed';
  const tables = progress.finalTable
    ? [openTable(t, FINAL_TABLE)]
    : Array.from({ length: count }, () => openTable(t));

  const entries = entrants.map((entrant) => admit(t, entrant));
  shuffled(entries, dealer.random).forEach((entry, index) => {
    const table = must(tables[index % count]);
    sitDown(t, entry, table, randomSeat(t, table));
  });

  tellMilestone(t, { type: 'started', entries: entries.length, tables: count });
  if (progress.registration === 'closed') announceClose(t);
  if (progress.finalTable) tellMilestone(t, { type: 'final-table', players: entries.map(refOf) });
  setLevel(t, 1);
  progress.levelEndsAt = durationMs(t.level);
  finishIfDecided(t);
  return t;
}

function openingProgress(rules: Rules, wallMs: number, feedLength: number): Progress {
  return {
    format: 1,
    now: 0,
    levelClock: 0,
    level: 1,
    levelChips: 0,
    levelEndsAt: 0,
    lateRegistrationEndsAt: rules.lateRegistrationMs,
    break: null,
    nextHourlyBreakAt: nextHourlyBreakAt(rules.hourlyBreakMinute, wallMs),
    pause: { reason: 'starting', waitedMs: 0 },
    registration: rules.lateRegistrationMs > 0 ? 'open' : 'closed',
    ...(rules.rebuys && {
      sale: { phase: 'rebuys', lastHand: null, rebuys: 0, addOns: 0, cents: 0 },
    }),
    entries: 0,
    entriesOut: 0,
    chipsIssued: 0,
    chipsRemoved: 0,
    handsDealt: 0,
    handsPlayed: 0,
    tablesOpened: 0,
    feedLength,
    handForHand: false,
    bubble: null,
    inTheMoney: false,
    prizesPaid: false,
    finalTable: false,
    chop: noDeal(),
    outcome: null,
  };
}
