import type { Card } from '../../../engine/cards/card';
import { gameRulesOf } from '../../../engine/cards/games';
import type { Winner } from '../../../engine/hand/events';
import { paidFrom } from '../../../engine/hand/follow';
import type { TableView } from '../../../engine/tournament/views/table-view';
import type { Seat } from '../../../engine/units';

export interface CardMark {
  /** `winning` is in the main pot's best hand, `plays` in its holder's, and `idle` in no winner's. */
  mark?: 'winning' | 'plays' | 'idle' | undefined;
  /** It is part of a low. */
  low?: boolean;
}

export type MarkOf = (card: Card) => CardMark;

const UNMARKED: MarkOf = () => ({});

/** How to mark the cards in a seat, or with no seat those of the board. */
export function marksAt({ hand, own }: TableView, seat: Seat | null): MarkOf {
  const [main, ...sidePots] = hand?.awards ?? [];
  if (!hand || !main?.winners[0]?.hand) {
    const folded = hand?.players.some((each) => each.seat === seat && each.status === 'folded');
    if (own?.seat !== seat || folded) return UNMARKED;
    return marking('plays', own.plays ?? [], own.low?.plays ?? [], undefined);
  }

  const isHere = (winner: Winner): boolean => winner.seat === seat;
  if (!sidePots.flatMap(paidFrom).some(isHere)) {
    return marking('winning', cardsOf(main.winners), cardsOf(main.lowWinners), 'idle');
  }

  // A side pot's winner may have lost the main pot, or have won a different half of it.
  const high = hand.awards.flatMap((award) => award.winners).filter(isHere);
  const low = hand.awards.flatMap((award) => award.lowWinners ?? []).filter(isHere);
  if (main.winners.some(isHere)) return marking('winning', cardsOf(high), cardsOf(low), 'idle');
  if (gameRulesOf(hand).holeCards === 2) return UNMARKED;
  return marking('plays', cardsOf(high), cardsOf(low), 'idle');
}

function marking(
  mark: CardMark['mark'],
  high: Card[],
  low: Card[],
  rest: CardMark['mark'],
): MarkOf {
  return (card) => ({
    mark: high.includes(card) ? mark : low.includes(card) ? undefined : rest,
    low: low.includes(card),
  });
}

function cardsOf(winners: readonly Winner[] = []): Card[] {
  return winners.flatMap((winner) => winner.hand?.cards ?? []);
}
