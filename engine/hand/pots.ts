import { must } from '../invariant';
import type { Chips } from '../units';
import { giveChips } from './chips';
import type { Hand, Player } from './hand';

export interface Pot {
  chips: Chips;
  /** Clockwise from the button's left. */
  contenders: readonly Player[];
}

/** Ends a street's betting: uncalled chips go back, and the rest goes into the pots. */
export function collectBets(hand: Hand): void {
  const anyBet = hand.currentBet > 0;
  if (anyBet) returnUncalled(hand);
  for (const player of hand.players) {
    player.bet = 0;
    player.actedAt = null;
  }
  hand.currentBet = 0;
  hand.fullRaise = hand.setup.stakes.big;
  if (!anyBet) return;
  hand.pots = buildPots(hand).map((pot) => pot.chips);
  hand.events.push({ type: 'collected', pots: hand.pots });
}

function returnUncalled(hand: Hand): void {
  let highest: Player | null = null;
  let matched = 0;
  for (const player of hand.players) {
    if (player.committed > (highest?.committed ?? 0)) {
      matched = highest?.committed ?? 0;
      highest = player;
    } else matched = Math.max(matched, player.committed);
  }
  if (!highest || highest.committed === matched) return;
  const chips = highest.committed - matched;
  highest.committed = matched;
  giveChips(highest, chips);
  hand.events.push({ type: 'returned', seat: highest.seat, chips });
}

/**
 * TDA 21: pots come from the whole hand's contributions. They are cut only at the totals of
 * players still in, so folded chips fall into those pots and make no new one.
 */
export function buildPots(hand: Hand): Pot[] {
  const pots: Pot[] = [];
  let contenders: readonly Player[] = hand.stillIn;
  for (let floor = 0; ;) {
    let ceiling = must(contenders[0]).committed;
    let isLast = true;
    for (const { committed } of contenders) {
      isLast &&= committed === ceiling;
      ceiling = Math.min(ceiling, committed);
    }
    let chips = pots.length === 0 ? hand.deadChips : 0;
    for (const { committed } of hand.players) {
      if (committed > floor) chips += Math.min(committed, ceiling) - floor;
    }
    pots.push({ chips, contenders });
    if (isLast) return pots;
    contenders = contenders.filter((player) => player.committed > ceiling);
    floor = ceiling;
  }
}
