import { CARDS, type Card, type HoleCards } from './card';
import type { OfGame } from './games';
import { judgeOf, type Judge } from './judges';

export interface Out {
  card: Card;
  /** It brings only a part of the pot: a tie, or one half in hi-lo. */
  splits: boolean;
}

/**
 * For each hand, the cards that as the next on the board would give it more of the pot than it has
 * as the board stands. Only a flop or a turn has any. Highest first.
 */
export function outsOf(
  hands: readonly HoleCards[],
  board: readonly Card[],
  game: OfGame = {},
): Out[][] {
  if (board.length < 3 || board.length > 4) return hands.map(() => []);
  const judge = judgeOf(game);
  const seen = new Set([...hands.flat(), ...board]);
  const now = sharesOn(board, hands, judge);
  const next = CARDS.filter((card) => !seen.has(card))
    .reverse()
    .map((card) => ({ card, shares: sharesOn([...board, card], hands, judge) }));

  return now.map((held, index) =>
    next.flatMap(({ card, shares }) => {
      const share = shares[index] ?? 0;
      return share > held ? { card, splits: share < WHOLE_POT } : [];
    }),
  );
}

/** Each half divides exactly among up to ten players, so equal shares compare as equal. */
const WHOLE_POT = 5040;

function sharesOn(board: readonly Card[], hands: readonly HoleCards[], judge: Judge): number[] {
  const highs = hands.map((hole) => judge.high(hole, board));
  const lows = hands.map((hole) => judge.low(hole, board));
  const contests = lows.some((low) => low > 0) ? [highs, lows] : [highs];
  return hands.map((_, index) =>
    contests.reduce((share, strengths) => {
      const best = Math.max(...strengths);
      const winners = strengths.filter((strength) => strength === best).length;
      return strengths[index] === best ? share + WHOLE_POT / contests.length / winners : share;
    }, 0),
  );
}
