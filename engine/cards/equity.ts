import { CARDS, type Card, type HoleCards } from './card';
import type { Random } from './random';
import { strengthOf } from './ranking';

const FULL_BOARD = 5;

/** Enough to be within half a point, and quick enough for a phone to finish before the flop. */
const PRE_FLOP_SAMPLES = 100_000;

/**
 * Each hand's share of the wins, a tie being shared. From the flop on it is exact. Before it, where
 * two hands have 1,712,304 boards, it comes from a sample.
 */
export function equities(
  hands: readonly HoleCards[],
  board: readonly Card[],
  random: Random,
): number[] {
  const seen = new Set([...hands.flat(), ...board]);
  const stub = CARDS.filter((card) => !seen.has(card));
  const players = hands.map((hole) => ({ cards: [...hole, ...board], strength: 0, wins: 0 }));
  let boards = 0;

  function lay(position: number, card: Card): void {
    for (const player of players) player.cards[2 + position] = card;
  }

  function showDown(): void {
    let best = 0;
    let winners = 0;
    for (const player of players) {
      player.strength = strengthOf(player.cards);
      if (player.strength > best) {
        best = player.strength;
        winners = 1;
      } else if (player.strength === best) winners++;
    }
    for (const player of players) if (player.strength === best) player.wins += 1 / winners;
    boards++;
  }

  function dealEveryBoard(position: number, from: number): void {
    if (position === FULL_BOARD) return showDown();
    for (let next = from; next < stub.length; next++) {
      lay(position, stub[next] as Card);
      dealEveryBoard(position + 1, next + 1);
    }
  }

  function dealRandomBoard(): void {
    for (let position = 0; position < FULL_BOARD; position++) {
      const drawn = position + random.below(stub.length - position);
      const card = stub[drawn] as Card;
      stub[drawn] = stub[position] as Card;
      stub[position] = card;
      lay(position, card);
    }
    showDown();
  }

  if (board.length > 0) dealEveryBoard(board.length, 0);
  else while (boards < PRE_FLOP_SAMPLES) dealRandomBoard();
  return players.map((player) => player.wins / boards);
}
