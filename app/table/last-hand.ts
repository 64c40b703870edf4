import { paidFrom } from '../../engine/hand/follow';
import { finalView, type SeenHand } from '../../engine/history/seen';
import type { LastHand } from './finish/own-result';

/** The cards of a hand that its reader saw: their own, and those that were shown. */
export function lastHandOf({ record, viewer, cards }: SeenHand): LastHand {
  const { board, awards } = finalView(record);
  const winners = awards.flatMap(paidFrom);
  const players = record.players.flatMap(({ seat, name }, index) => {
    const held = cards[index];
    const hands = winners.flatMap((won) => (won.seat === seat && won.hand ? won.hand.name : []));
    const wonWith = [...new Set(hands)].join(', and ') || null;
    return held ? { name, own: seat === viewer, cards: held, wonWith } : [];
  });
  return {
    number: record.number,
    board,
    players: players.toSorted((a, b) => Number(b.own) - Number(a.own)),
  };
}
