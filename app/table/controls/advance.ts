import type { Action, LegalActions } from '../../../engine/hand/hand';
import type { TableView } from '../../../engine/tournament/views/table-view';
import type { Chips, Seat } from '../../../engine/units';

export type AdvanceKind = 'check-fold' | 'check' | 'call';

/** What a player who is still in the betting is looking at. */
export interface Situation {
  /** Names one street of one hand at one table. */
  street: string;
  bet: Chips;
  toCall: Chips;
  /** The player has matched the bet, and acts again only if it goes up. */
  done: boolean;
}

/** An action chosen before the player's turn, and the situation it was meant for. */
export interface Advance extends Situation {
  kind: AdvanceKind;
}

export function situationOf(view: TableView, seat: Seat | null): Situation | null {
  const { hand } = view;
  const player = hand?.players.find((candidate) => candidate.seat === seat);
  if (!hand || !view.turn || player?.status !== 'active') return null;

  const rivals = hand.players.filter((other) => other !== player && other.status !== 'folded');
  const deepest = Math.max(...rivals.map((rival) => rival.bet + rival.stack));
  // A short big blind leaves the full blind to call.
  const blind = hand.phase === 'pre-flop' ? hand.stakes.big : 0;
  const bet = Math.max(blind, ...hand.players.map((other) => other.bet));
  const toCall = Math.max(0, Math.min(bet, deepest, player.bet + player.stack) - player.bet);
  return {
    street: `${view.number} ${hand.number} ${hand.phase}`,
    bet,
    toCall,
    done: toCall === 0 && player.lastMove !== null,
  };
}

/** A check or a call falls when the bet changes. Check/fold has said what to do about a bet. */
export function stillStands(advance: Advance, now: Situation | null): boolean {
  if (advance.street !== now?.street) return false;
  return (
    advance.kind === 'check-fold' || (advance.bet === now.bet && advance.toCall === now.toCall)
  );
}

/** Null when the turn is not the one that the player had in mind. */
export function advanceAction(advance: Advance, legal: LegalActions): Action | null {
  switch (advance.kind) {
    case 'check-fold':
      return { type: legal.call === 0 ? 'check' : 'fold' };
    case 'check':
      return legal.call === 0 ? { type: 'check' } : null;
    case 'call':
      return legal.call > 0 && legal.call === advance.toCall ? { type: 'call' } : null;
  }
}
