import type { Random } from '../cards/random';
import type { Action } from '../hand/hand';
import { checkOrCall, raiseTo, roll } from './moves';
import { LEANINGS, type Persona } from './persona';
import { afterTheFlop } from './post-flop';
import { beforeTheFlop } from './pre-flop';
import type { Spot } from './spot';

/** An easy bot has a beginner's faults: it plays too many hands, calls too much and seldom raises. */
const EASY = { looseness: 1.5, aggression: -0.8 };

/** The usual bot's rules, with the hands that it likes and the moves that it makes bent by a style. */
export function decideInStyle(spot: Spot, { level, style }: Persona, random: Random): Action {
  const faults = level === 'easy' ? 1 : 0;
  const looseness = LEANINGS[style].looseness + faults * EASY.looseness;
  const aggression = LEANINGS[style].aggression + faults * EASY.aggression;
  const { sense } = spot;
  const bent: Spot = {
    ...spot,
    sense: {
      ...sense,
      topShare: (hole) => sense.topShare(hole) / 1.5 ** looseness,
      doubt: sense.doubt * 1.3 ** looseness,
    },
  };
  const action = (spot.board.length === 0 ? beforeTheFlop : afterTheFlop)(bent, random);

  if (action.type === 'raise' && aggression < 0) {
    return roll(random) < -0.45 * aggression ? checkOrCall(spot) : action;
  }
  if (action.type === 'fold' || action.type === 'raise' || aggression <= 0) return action;
  const wanted = spot.highBet + 0.66 * (spot.pot + spot.legal.call);
  const affordable = wanted < 0.35 * spot.effective;
  return affordable && roll(random) < 0.45 * aggression ? raiseTo(spot, wanted) : action;
}
