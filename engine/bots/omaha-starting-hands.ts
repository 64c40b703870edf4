import { CARDS, rankValue, type HoleCards } from '../cards/card';
import { lowRanksOf } from '../cards/low';
import { shuffled } from '../cards/random';
import { seededRandom } from '../cards/seeded-random';
import { ACE, count, highest, masksOf } from './masks';

type Score = (hole: HoleCards) => number;

/** There are 270,725 starting hands, and a bot needs only a rough idea of where one stands. */
const SAMPLE_SIZE = 500;
/** For ranks that touch, and for gaps of one, two and three. */
const CONNECTION = [3, 2.2, 1.4, 0.6];
/** In hi-lo, by the higher of the two lowest ranks: a deuce, a trey and so on. */
const LOW_DRAWS = [30, 21, 14, 9, 5, 3, 1];

/** High cards, pairs, suits and ranks that work together. A third card of a kind or suit is waste. */
function highScore(hole: HoleCards): number {
  const { ranks, bySuit } = masksOf(hole);
  const distinct = [...new Set(hole.map(rankValue))];
  let points = ranks >> ACE ? 4 : 0;
  for (const rank of distinct) {
    const copies = hole.filter((card) => rankValue(card) === rank).length;
    const pair = rank === ACE ? 34 : 3 + 0.17 * rank ** 2;
    points += 0.7 * rank + (copies === 2 ? pair : copies > 2 ? pair / 3 : 0);
    for (const other of distinct) points += CONNECTION[rank - other - 1] ?? 0;
  }
  for (const suited of bySuit) {
    if (count(suited) < 2) continue;
    points += (highest(suited) === ACE ? 9 : 2 + 0.35 * highest(suited)) - (count(suited) - 2);
  }
  return points;
}

/** A third low card keeps the draw alive when the board pairs one of the first two. */
function hiLoScore(hole: HoleCards): number {
  const lows = lowRanksOf(hole);
  const others = lows & (lows - 1);
  const draw = others === 0 ? 0 : (LOW_DRAWS[highest(others & -others) - 1] ?? 0);
  return 0.7 * highScore(hole) + draw * (lows & 1 ? 1 : 0.6) + (count(lows) > 2 ? 4 : 0);
}

/** Gives the share of starting hands that are at least as good as one, as `topShare` does. */
function rankedBy(score: Score): Score {
  const random = seededRandom(1);
  const sample = Array.from({ length: SAMPLE_SIZE }, () => score(shuffled(CARDS, random, 4)));
  sample.sort((a, b) => b - a);
  return (hole) => {
    const points = score(hole);
    return (sample.findLastIndex((other) => other > points) + 2) / (SAMPLE_SIZE + 1);
  };
}

export const omahaTopShare = rankedBy(highScore);
export const hiLoTopShare = rankedBy(hiLoScore);
