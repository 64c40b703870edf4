import { decide } from '../../engine/bots/decide';
import type { Random } from '../../engine/cards/random';
import { totalPot } from '../../engine/hand/follow';
import type { Action, LegalActions } from '../../engine/hand/hand';
import type { HandView } from '../../engine/hand/view';
import { must } from '../../engine/invariant';

export type Strategy = (view: HandView, legal: LegalActions, random: Random) => Action;

/** All that a blind strategy knows. Amounts are in big blinds. */
interface Turn {
  /** Cards on the board. */
  dealt: number;
  call: number;
  bet: number;
  high: number;
  /** After calling. */
  pot: number;
  /** From 0 to 99. */
  dice: number;
}

/** A number is a total to raise to. `fold` checks when that is free. */
type Move = 'fold' | 'call' | number;

function blind(choose: (turn: Turn) => Move): Strategy {
  return (view, legal, random) => {
    const { big } = view.stakes;
    const { bet } = must(view.players.find(({ seat }) => seat === legal.seat));
    const move = choose({
      dealt: view.board.length,
      call: legal.call / big,
      bet: bet / big,
      high: (bet + legal.call) / big,
      pot: (totalPot(view) + legal.call) / big,
      dice: random.below(100),
    });
    if (typeof move === 'number' && legal.raise) {
      const { min, max } = legal.raise;
      return { type: 'raise', to: Math.max(min, Math.min(max, Math.round(move * big))) };
    }
    return { type: legal.call === 0 ? 'check' : move === 'fold' ? 'fold' : 'call' };
  };
}

/** Opens to 3, three-bets to 4 times, bets the pot, and folds to resistance. */
function bully({ dealt, call, bet, high, pot }: Turn): Move {
  if (dealt > 0) return call === 0 ? pot : 'fold';
  return high <= 1 ? 3 : bet <= 1 && high <= 4 ? 4 * high : 'fold';
}

/** A dozen that never look at their cards, and the usual house bot. */
export const STRATEGIES = {
  bully: blind(bully),
  calling_station: blind(() => 'call'),
  all_in: blind(() => Infinity),
  min_raiser: blind(() => 0),
  pot_raiser: blind(({ high, pot }) => high + pot),
  random: blind(({ dice, high, pot }) =>
    dice < 25 ? 'fold' : dice < 65 ? 'call' : high + (pot * (dice - 55)) / 30,
  ),
  limp_and_stab: blind(({ dealt, call, high, pot }) =>
    dealt === 0 ? (high <= 4 ? 'call' : 'fold') : call === 0 ? pot / 2 : 'fold',
  ),
  check_raiser: blind(({ dealt, call, bet, high }) =>
    dealt === 0 || call === 0 ? 'call' : bet === 0 ? 3 * high : 'fold',
  ),
  floater: blind(({ dealt, call, pot }) => (dealt < 4 ? 'call' : call === 0 ? 0.75 * pot : 'fold')),
  small_ball: blind(({ dealt, call, high, pot }) => {
    if (dealt === 0 ? high <= 1 : call === 0) return dealt === 0 ? 2 : pot / 3;
    return call / pot < 0.3 ? 'call' : 'fold';
  }),
  re_stealer: blind(({ dealt, call, high }) =>
    dealt === 0 ? (high <= 1 ? 2 : Infinity) : call > 0 ? Infinity : 'call',
  ),
  overbettor: blind(({ dealt, call, high, pot, dice }) => {
    if (dealt === 0) return high <= 1 ? 3 : high <= 10 ? 'call' : 'fold';
    return call > 0 ? 'fold' : dice < 60 ? 2 * pot : 'call';
  }),
  house_bot: decide,
} satisfies Record<string, Strategy>;
