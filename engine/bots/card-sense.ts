import type { Card, HoleCards } from '../cards/card';
import type { Game } from '../event/kinds';
import { readHolding, type Holding } from './holding';
import { readHiLoHolding, readOmahaHolding } from './omaha-holding';
import { hiLoTopShare, omahaTopShare } from './omaha-starting-hands';
import { topShare } from './starting-hands';

/** How a bot values its cards in one game. It bets on those values alike in all. */
export interface CardSense {
  topShare: (hole: HoleCards) => number;
  readHolding: (hole: HoleCards, board: readonly Card[]) => Holding;
  /** How fast a starting hand's chances rise with its rank. Omaha hands run closer together. */
  edge: number;
  /** How many times less a large bet says than in hold'em, where one of the pot is unusual. */
  doubt: number;
}

export const CARD_SENSE: Record<Game, CardSense> = {
  holdem: { topShare, readHolding, edge: 0.115, doubt: 1 },
  omaha: { topShare: omahaTopShare, readHolding: readOmahaHolding, edge: 0.06, doubt: 1.5 },
  omaha_hi_lo: { topShare: hiLoTopShare, readHolding: readHiLoHolding, edge: 0.055, doubt: 1.5 },
};
