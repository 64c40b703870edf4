import { CARD_SENSE } from '../bots/card-sense';
import { CARDS, type Card, type HoleCards } from '../cards/card';
import { gameOf, gameRulesOf, type OfGame } from '../cards/games';
import { judgeOf } from '../cards/judges';
import { shuffled, type Random } from '../cards/random';

/** An Omaha holding is 60 hands to rank, so it is tried against fewer. */
const RIVALS = { 2: 60, 4: 24 };

/** The share of holdings that this one is ahead of just now, from 0 to 1. Draws count for nothing. */
export function standingOf(
  game: OfGame,
  hole: HoleCards,
  board: readonly Card[],
  random: Random,
): number {
  if (board.length === 0) return 1 - CARD_SENSE[gameOf(game)].topShare(hole);
  const { holeCards } = gameRulesOf(game);
  const { high, low } = judgeOf(game);
  const [ownHigh, ownLow] = [high(hole, board), low(hole, board)];
  const stub = CARDS.filter((card) => !hole.includes(card) && !board.includes(card));
  let [highs, lows] = [0, 0];
  for (let tried = 0; tried < RIVALS[holeCards]; tried++) {
    const rival = shuffled(stub, random, holeCards);
    highs += shareAgainst(ownHigh, high(rival, board));
    if (ownLow > 0) lows += shareAgainst(ownLow, low(rival, board));
  }
  // A low alone plays for half of the pot: it is no trash, and no reason to bet either.
  return Math.max(highs, 0.75 * lows) / RIVALS[holeCards];
}

function shareAgainst(own: number, rival: number): number {
  return (1 + Math.sign(own - rival)) / 2;
}
