/** Omaha by trying all 60 hands. It shares nothing with the engine's evaluators. */

import { naiveScore } from './naive-ranking';

function choose(cards: readonly string[], count: number): string[][] {
  if (count === 0) return [[]];
  return cards.flatMap((card, index) =>
    choose(cards.slice(index + 1), count - 1).map((rest) => [card, ...rest]),
  );
}

function fives(hole: readonly string[], board: readonly string[]): string[][] {
  return choose(hole, 2).flatMap((two) => choose(board, 3).map((three) => [...two, ...three]));
}

export function naiveOmahaHigh(hole: readonly string[], board: readonly string[]): number {
  return Math.max(...fives(hole, board).map(naiveScore));
}

/** Higher is better, and 0 is no low. 8-6-4-2-A is read as the number 86421. */
export function naiveOmahaLow(hole: readonly string[], board: readonly string[]): number {
  const scores = fives(hole, board).map((five) => {
    const ranks = five.map((card) => 'A2345678'.indexOf(card[0]) + 1).sort((a, b) => b - a);
    return ranks.includes(0) || new Set(ranks).size < 5 ? 0 : 100_000 - Number(ranks.join(''));
  });
  return Math.max(...scores);
}

/** Each player's hole cards and the board, as the deck gives them. */
export function naiveDeal(deck: readonly string[], players: number, game?: string) {
  const rounds = game?.startsWith('omaha') ? [0, 1, 2, 3] : [0, 1];
  const holes = Array.from({ length: players }, (_, place) =>
    rounds.map((round) => deck[round * players + place]),
  );
  return { holes, board: deck.slice(rounds.length * players).slice(0, 5) };
}
