import { CARDS, type Card, type HoleCards } from './card';
import { gameRulesOf, type OfGame } from './games';
import { judgeOf, type Judge } from './judges';
import type { Random } from './random';

const FULL_BOARD = 5;
/** Enough to be within half a point, and quick enough for a phone to finish before the flop. */
const PRE_FLOP_SAMPLES = 100_000;
/** An Omaha hand is 60 hands to rank, so this many are shared out among the players. */
const OMAHA_PRE_FLOP_HANDS = 40_000;

/**
 * Each hand's share of the pot, a tie being shared and a low taking half. From the flop on it is
 * exact. Before it, where two hold'em hands have 1,712,304 boards, it comes from a sample.
 */
export function equities(
  hands: readonly HoleCards[],
  board: readonly Card[],
  random: Random,
  game: OfGame = {},
  /** The share of the usual sample to draw. */
  effort = 1,
): number[] {
  const judge = judgeOf(game);
  const { holeCards, hiLo } = gameRulesOf(game);
  const seen = new Set([...hands.flat(), ...board]);
  const stub = CARDS.filter((card) => !seen.has(card));
  const players = hands.map((hole) => ({ hole, strength: 0, wins: 0 }));
  const laid = [...board];
  let boards = 0;

  /** Shares this part of the pot among the best hands, and says whether any qualified. */
  function share(part: number, strengthOf: Judge['high']): boolean {
    let best = 0;
    let winners = 0;
    for (const player of players) {
      player.strength = strengthOf(player.hole, laid);
      if (player.strength > best) {
        best = player.strength;
        winners = 1;
      } else if (player.strength === best) winners++;
    }
    if (best === 0) return false;
    for (const player of players) if (player.strength === best) player.wins += part / winners;
    return true;
  }

  function showDown(): void {
    share(hiLo && share(0.5, judge.low) ? 0.5 : 1, judge.high);
    boards++;
  }

  function dealEveryBoard(position: number, from: number): void {
    if (position === FULL_BOARD) return showDown();
    for (let next = from; next < stub.length; next++) {
      laid[position] = stub[next] as Card;
      dealEveryBoard(position + 1, next + 1);
    }
  }

  function dealRandomBoard(): void {
    for (let position = 0; position < FULL_BOARD; position++) {
      const drawn = position + random.below(stub.length - position);
      const card = stub[drawn] as Card;
      stub[drawn] = stub[position] as Card;
      stub[position] = card;
      laid[position] = card;
    }
    showDown();
  }

  const samples = holeCards === 2 ? PRE_FLOP_SAMPLES : OMAHA_PRE_FLOP_HANDS / hands.length;
  if (board.length > 0) dealEveryBoard(board.length, 0);
  else while (boards < samples * effort) dealRandomBoard();
  return players.map((player) => player.wins / boards);
}
