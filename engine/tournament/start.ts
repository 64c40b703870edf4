import type { Rules } from '../event/rules';
import { nextHourlyBreakAt } from './clock/blinds';
import { noDeal } from './deals/progress';
import type { Entrant } from './entry';
import { FORMAT_PLAY } from './formats/formats';
import type { Progress } from './progress';
import { emptyTournament, type Dealer, type Tournament } from './tournament';

/**
 * Draws the seats, as the format has it. The first hands are dealt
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
  const progress = openingProgress(rules, wallMs, feedLength);
  const t = emptyTournament(rules, FORMAT_PLAY[rules.format.kind], dealer, progress);
  t.format.start(t, entrants, wallMs);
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
