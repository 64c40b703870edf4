import { deckDepth } from '../../cards/deck';
import { gameRulesOf, ofGame } from '../../cards/games';
import { gameAt } from '../../event/rotation';
import { act } from '../../hand/act';
import { firstLineup, nextLineup } from '../../hand/button';
import { isDecided, startHand } from '../../hand/deal';
import type { Hand, HandSetup } from '../../hand/hand';
import { must } from '../../invariant';
import { beginTurn } from '../clock/turn-clock';
import { entryAt, occupiedSeats, type OpenHand, type Table } from '../tables/table';
import { schedule, tellTable, type Tournament } from '../tournament';
import type { Pace } from './pace';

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
    ...ofGame(gameAt(t.rules, level)),
  };
  const number = ++t.progress.handsDealt;
  const depth = deckDepth(gameRulesOf(setup).holeCards);
  const hand = startHand(setup, t.dealer.deck(table.number, number, depth));

  const startedAt = t.progress.now;
  t.tables.update(table, () => {
    table.openHand = { hand, number, level, startedAt, published: 0, turn: null, extended: false };
  });
  table.positions = positions;
  t.journal.tables.add(table);
  t.journal.openHands.add(table);
  tellTable(t, table, { type: 'hand-started', hand: number, setup });
  continueHand(t, table);
}

/** After any step of the hand: passes on its events, and starts the wait for the next step. */
export function continueHand(t: Tournament, table: Table): void {
  const openHand = must(table.openHand);
  const { hand } = openHand;
  while (hand.toAct && entryAt(table, hand.toAct.seat).notes.sittingOut) {
    act(hand, hand.toAct.seat, { type: 'fold' });
  }
  publishEvents(t, table, openHand);
  if (hand.toAct) beginTurn(t, table, openHand);
  else schedule(t, table, dealerPauseMs(hand, t.dealer.pace));
}

export function publishEvents(t: Tournament, table: Table, openHand: OpenHand): void {
  const { events } = openHand.hand;
  while (openHand.published < events.length)
    tellTable(t, table, must(events[openHand.published++]));
  t.journal.steps.add(table);
  table.activeAt = t.progress.now;
}

function dealerPauseMs(hand: Hand, pace: Pace): number {
  if (isDecided(hand)) {
    // There are two hands to read, and two halves to follow.
    if (hand.awards[0]?.lowWinners) return pace.afterShowdownMs + pace.runOutMs;
    return hand.awards[0]?.winners[0]?.hand ? pace.afterShowdownMs : pace.afterFoldsMs;
  }
  if (hand.phase === 'showdown') return pace.showdownMs;
  return hand.runningOut && hand.phase !== 'river' ? pace.runOutMs : pace.streetMs;
}
