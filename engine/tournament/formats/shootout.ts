import { pick } from '../../cards/random';
import { isBracket, tablesInRound } from '../../event/rounds';
import { invariant, must } from '../../invariant';
import { setLevel, showLevel } from '../clock/blinds';
import { refOf } from '../player';
import type { Round } from '../progress';
import { rankStage, tellBustOut } from '../results/bust-outs';
import { finish } from '../results/ending';
import { isEntryInTheMoney, playersLeft } from '../results/field';
import {
  admit,
  clearTables,
  drawSeats,
  randomSeat,
  randomSeatAtShortestTable,
} from '../tables/seating';
import { playersAt, type Table } from '../tables/table';
import {
  tellFeed,
  tellMilestone,
  tellPlayer,
  type FormatPlay,
  type Tournament,
} from '../tournament';
import { drawBracket, pairWinners, tableOfNextSeed } from './bracket';
import { freshenUp, openStage, waitForStage } from './stages';
import { announceFinalTable, announceStart, STANDARD } from './standard';

/** Nobody is moved. Each table plays to a winner, and the winners start the next round level. */
export const SHOOTOUT: FormatPlay = {
  ...STANDARD,
  start(t, entrants) {
    invariant(entrants.length >= 2, 'an event needs two players');
    const { seatsPerTable } = t.rules;
    const tables = tablesInRound(entrants.length, seatsPerTable);
    t.progress.round = {
      number: 1,
      tables,
      drawSize: tables * seatsPerTable,
      hasWinner: false,
      waiting: false,
      nextStartsAt: null,
    };
    noteDraw(
      t,
      isBracket(seatsPerTable)
        ? drawBracket(t, entrants)
        : drawSeats(
            t,
            entrants.map((entrant) => admit(t, entrant)),
          ),
    );
    announceStart(t);
  },
  stage: (t) => ({ stage: 'round', number: roundOf(t).number }),
  isQualifying,
  lateSeat(t) {
    if (isDrawFull(t)) return null;
    if (!isQualifying(t)) return randomSeatAtShortestTable(t);
    const table = isBracket(t.rules.seatsPerTable) ? tableOfNextSeed(t) : shortestInPlay(t);
    return table ? { table, seat: randomSeat(t, table) } : null;
  },
  isTooLateToEnter: (t) => roundOf(t).hasWinner || isDrawFull(t) || isEntryInTheMoney(t),
  noteBustOuts(t, entries) {
    const round = roundOf(t);
    const place = round.tables + 1;
    const tied = playersLeft(t) + t.unranked.length > place;
    for (const entry of entries) {
      entry.notes.tiesFor = place;
      tellPlayer(t, entry);
      tellBustOut(t, entry, { place, provisional: true, tied });
    }
    for (const number of new Set(entries.map(({ table }) => must(table)))) {
      const table = t.tables.open.get(number);
      if (table && table.size < 2) announceWinner(t, table);
    }
  },
  arrangeTables(t) {
    while (isRoundOver(t)) endRound(t);
  },
  nextStage(t) {
    const { number, waiting, nextStartsAt: startsAt } = roundOf(t);
    if (!waiting && !isQualifying(t)) return null;
    return { stage: 'round', number: waiting ? number : number + 1, startsAt, waiting };
  },
  setNextStart(t, at) {
    roundOf(t).nextStartsAt = at;
  },
  beginNextStage(t) {
    const round = roundOf(t);
    Object.assign(round, { waiting: false, nextStartsAt: null });
    openStage(t, { stage: 'round', number: round.number });
    setLevel(t, t.progress.level);
  },
};

function roundOf(t: Tournament): Round {
  return must(t.progress.round);
}

function isDrawFull(t: Tournament): boolean {
  return t.progress.entries >= roundOf(t).drawSize;
}

function isQualifying(t: Tournament): boolean {
  return roundOf(t).tables > 1;
}

/** A table that has its winner takes nobody else. */
function shortestInPlay(t: Tournament): Table | undefined {
  const open = [...t.tables.open.values()].filter(
    ({ size }) => size >= 2 && size < t.rules.seatsPerTable,
  );
  const least = open.reduce((fewest, { size }) => Math.min(fewest, size), Infinity);
  return pick(
    open.filter(({ size }) => size === least),
    t.dealer.random,
  );
}

function noteDraw(t: Tournament, tables: readonly Table[]): void {
  const round = roundOf(t).number;
  for (const { number } of tables) t.journal.draws.set(number, { round, winner: null });
}

function announceWinner(t: Tournament, table: Table): void {
  const round = roundOf(t);
  round.hasWinner = true;
  const [winner] = playersAt(table);
  if (!winner) return;
  tellPlayer(t, winner);
  tellFeed(t, {
    type: 'table-won',
    player: refOf(winner),
    table: table.number,
    round: round.number,
  });
}

function isRoundOver(t: Tournament): boolean {
  const { progress, tables } = t;
  if (progress.registration !== 'closed' || progress.outcome || !isQualifying(t)) return false;
  return tables.handsRunning === 0 && !tables.readyToDeal();
}

function endRound(t: Tournament): void {
  const { progress, rules } = t;
  const round = roundOf(t);
  rankStage(t, () => 0);
  // Disqualifications can leave nobody to play against.
  if (playersLeft(t) < 2) return finish(t);

  const byTable = clearTables(t).map(([table, players]) => {
    t.journal.draws.set(table.number, { round: round.number, winner: players[0] ?? null });
    return players;
  });
  const winners = byTable.flat();
  const bracket = isBracket(rules.seatsPerTable);
  round.number++;
  round.tables = bracket ? round.tables / 2 : tablesInRound(winners.length, rules.seatsPerTable);
  round.waiting = true;
  for (const winner of winners) {
    progress.chipsRemoved += winner.stack - rules.startingStack;
    winner.stack = rules.startingStack;
    freshenUp(t, winner, round.tables === 1 ? 'final-table' : 'table-broken');
  }
  noteDraw(t, bracket ? pairWinners(t, byTable) : drawSeats(t, winners));
  const { number, tables } = round;
  tellMilestone(t, { type: 'round-drawn', round: number, players: winners.length, tables });
  announceFinalTable(t, winners);
  showLevel(t, 1);
  waitForStage(t, rules.format.kind === 'shootout' ? rules.format.breakMs : 0);
}
