import { invariant } from '../../invariant';
import { beginLevel } from '../clock/blinds';
import { pauseAfterDowntime } from '../clock/pause';
import type { Entry } from '../entry';
import { finishIfDecided } from '../hands/between-hands';
import { refOf } from '../player';
import { announceClose, closeForGood, isOverAfterSeating } from '../registration';
import { isEntryInTheMoney } from '../results/field';
import { evenTables } from '../tables/balance';
import { admit, drawSeats, spareSeat } from '../tables/seating';
import { tellMilestone, type FormatPlay, type Tournament } from '../tournament';

const nothing = (): void => undefined;

/** One stage, in which tables are balanced and broken. The other formats end as this one. */
export const STANDARD: FormatPlay = {
  directed: false,

  start(t, entrants) {
    invariant(entrants.length >= 2, 'an event needs two players');
    drawSeats(
      t,
      entrants.map((entrant) => admit(t, entrant)),
    );
    announceStart(t);
  },
  stage: () => null,
  isQualifying: () => false,
  lateSeat: spareSeat,
  isTooLateToEnter: isEntryInTheMoney,
  settleEntries(t, unseated) {
    if (isOverAfterSeating(t, unseated)) closeForGood(t);
    else t.progress.registration = 'open';
  },
  noteBustOuts: nothing,
  arrangeTables: evenTables,
  isPlayedOut: () => false,
  lastLevel: () => Infinity,
  tick: nothing,
  nextStage: () => null,
  setNextStart: nothing,
  beginNextStage: nothing,
  afterDowntime: pauseAfterDowntime,
  beforeRefund: nothing,
  view: () => ({}),
};

/** Once the first seats are drawn. */
export function announceStart(t: Tournament): void {
  const { progress } = t;
  tellMilestone(t, { type: 'started', entries: progress.entries, tables: t.tables.open.size });
  if (progress.registration === 'closed') announceClose(t);
  announceFinalTable(t, t.entries);
  beginLevel(t, 1);
  finishIfDecided(t);
}

/** If the draw has made one. */
export function announceFinalTable(t: Tournament, players: readonly Entry[]): void {
  if (t.progress.finalTable) tellMilestone(t, { type: 'final-table', players: players.map(refOf) });
}
