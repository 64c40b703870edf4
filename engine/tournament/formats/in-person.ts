import { invariant } from '../../invariant';
import { nightOf, revise } from '../in-person/acts';
import { catchUp, holdClock } from '../in-person/clock';
import { strikeResults } from '../in-person/results';
import { viewNight } from '../in-person/view';
import { isEntryInTheMoney } from '../results/field';
import { admit, drawSeats, spareSeat } from '../tables/seating';
import { tellMilestone, type FormatPlay } from '../tournament';
import { STANDARD } from './standard';

/** The cards are real. The room keeps the clock and the seats, and a director records the rest. */
export const IN_PERSON: FormatPlay = {
  ...STANDARD,
  directed: true,

  start(t, entrants) {
    invariant(entrants.length >= 2, 'an event needs two players');
    const { progress } = t;
    progress.registration = 'open';
    progress.inPerson = {
      // Each act has an item in the feed, so a draw that is made again repeats no revision.
      revision: progress.feedLength,
      started: false,
      acts: [],
      keys: [],
      touched: {},
      lastOrder: entrants.reduce((last, { order }) => Math.max(last, order), 0),
      calls: [],
    };
    const tables = drawSeats(
      t,
      entrants.map((entrant) => admit(t, entrant)),
    ).length;
    holdClock(t);
    tellMilestone(t, { type: 'seats-drawn', entries: progress.entries, tables });
  },

  lateSeat(t, { id: entryId, playerId, order }) {
    const night = nightOf(t);
    const place = spareSeat(t);
    const moves = [{ entryId, from: null, to: { table: place.table.number, seat: place.seat } }];
    night.lastOrder = order;
    night.acts.push({
      type: t.byPlayer.has(playerId) ? 're-enter' : 'enter',
      entryId,
      number: revise(t, [entryId], moves),
      moves,
      items: [t.progress.feedLength + 1],
    });
    return place;
  },

  isTooLateToEnter: (t) =>
    t.progress.chop.agreed !== null || (t.progress.entriesOut > 0 && isEntryInTheMoney(t)),
  arrangeTables: () => undefined,
  afterDowntime: catchUp,
  beforeRefund: strikeResults,
  view: (t) => ({ inPerson: viewNight(t) }),
};
