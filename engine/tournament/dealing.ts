import { act } from '../hand/act';
import { firstLineup, nextLineup } from '../hand/button';
import { isDecided, startHand } from '../hand/deal';
import type { Hand, HandSetup } from '../hand/hand';
import { must } from '../invariant';
import type { Pace } from './pace';
import { entryAt, occupiedSeats, type Deal, type Table } from './table';
import { schedule, tellTable, type Tournament } from './tournament';
import { beginTurn } from './turn-clock';

export function dealHand(t: Tournament, table: Table): void {
  const occupied = occupiedSeats(table);
  const { positions, dealtIn } = table.positions
    ? nextLineup(occupied, table.positions)
    : firstLineup(occupied, t.dealer.random);
  const { level, small, big, ante } = t.level;
  const setup: HandSetup = {
    players: dealtIn.map((seat) => ({ seat, stack: entryAt(table, seat).stack })),
    positions,
    stakes: { small, big, ante, anteKind: t.rules.structure.anteKind },
  };
  const number = ++t.progress.handsDealt;
  const hand = startHand(setup, t.dealer.deck(table.number, number));

  const startedAt = t.progress.now;
  t.floor.update(table, () => {
    table.deal = { hand, number, level, startedAt, published: 0, turn: null, extended: false };
  });
  table.positions = positions;
  t.journal.tables.add(table);
  t.journal.deals.add(table);
  tellTable(t, table, { type: 'hand-started', hand: number, setup });
  continueHand(t, table);
}

/** After any step of the hand: passes on its events, and starts the wait for the next step. */
export function continueHand(t: Tournament, table: Table): void {
  const deal = must(table.deal);
  const { hand } = deal;
  while (hand.toAct && entryAt(table, hand.toAct.seat).notes.sittingOut) {
    act(hand, hand.toAct.seat, { type: 'fold' });
  }
  publishEvents(t, table, deal);
  if (hand.toAct) beginTurn(t, table, deal);
  else schedule(t, table, dealerPauseMs(hand, t.dealer.pace));
}

export function publishEvents(t: Tournament, table: Table, deal: Deal): void {
  const { events } = deal.hand;
  while (deal.published < events.length) tellTable(t, table, must(events[deal.published++]));
  t.journal.steps.add(table);
  table.activeAt = t.progress.now;
}

function dealerPauseMs(hand: Hand, pace: Pace): number {
  if (isDecided(hand)) {
    return hand.awards[0]?.winners[0]?.hand ? pace.afterShowdownMs : pace.afterFoldsMs;
  }
  if (hand.phase === 'showdown') return pace.showdownMs;
  return hand.runningOut && hand.phase !== 'river' ? pace.runOutMs : pace.streetMs;
}
