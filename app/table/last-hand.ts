import { finalView, type SeenHand } from '../../engine/history/seen';
import type { LastHand } from './finish/own-result';

/** The cards of a hand that its reader saw: their own, and those that were shown. */
export function lastHandOf({ record, viewer, cards }: SeenHand): LastHand {
  const { board, awards } = finalView(record);
  const winners = awards.flatMap((award) => award.winners);
  const players = record.players.flatMap(({ seat, name }, index) => {
    const held = cards[index];
    const wonWith = winners.find((winner) => winner.seat === seat)?.hand?.name ?? null;
    return held ? { name, own: seat === viewer, cards: held, wonWith } : [];
  });
  return {
    number: record.number,
    board,
    players: players.toSorted((a, b) => Number(b.own) - Number(a.own)),
  };
}
