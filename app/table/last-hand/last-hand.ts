import type { Card, HoleCards } from '../../../engine/cards/card';
import { paidFrom, winningsOf } from '../../../engine/hand/follow';
import { finalView, type SeenHand } from '../../../engine/history/seen';
import type { PlayerRef } from '../../../engine/tournament/player';
import type { Chips } from '../../../engine/units';

export interface LastHand {
  number: number;
  board: Card[];
  /** The cards of the main pot's winning hands. */
  winning: Card[];
  /** The viewer first, and then whoever else showed or won. */
  players: (PlayerRef & {
    own: boolean;
    cards: HoleCards | null;
    won: Chips;
    wonWith: string | null;
  })[];
}

/** How a hand ended, with the cards that its reader saw: their own, and those that were shown. */
export function lastHandOf({ record, viewer, cards }: SeenHand): LastHand {
  const { board, awards } = finalView(record);
  const winners = awards.flatMap(paidFrom);
  const players = record.players.flatMap(({ seat, playerId, name, bot }, index) => {
    const held = cards[index] ?? null;
    const won = winningsOf(awards, seat);
    if (!held && won === 0) return [];
    const hands = winners.flatMap((each) =>
      each.seat === seat && each.hand ? each.hand.name : [],
    );
    const wonWith = [...new Set(hands)].join(', and ') || null;
    return { playerId, name, bot, own: seat === viewer, cards: held, won, wonWith };
  });
  return {
    number: record.number,
    board,
    winning: awards
      .slice(0, 1)
      .flatMap(paidFrom)
      .flatMap(({ hand }) => hand?.cards ?? []),
    players: players.toSorted((a, b) => Number(b.own) - Number(a.own)),
  };
}
