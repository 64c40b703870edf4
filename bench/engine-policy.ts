import { seededRandom } from '../engine/cards/seeded-random';
import type { Chips } from '../engine/units';

export const SEATS = 9;
export const STACK = 10_000;
export const SMALL_BLIND = 50;
export const BIG_BLIND = 100;

const ROLLS = 2 ** 16;

export interface Situation {
  preFlop: boolean;
  facingBet: boolean;
  raise: { min: Chips; max: Chips } | null;
}

/** What was played, so that the two engines can be shown to have done the same work. */
export interface Tally {
  hands: number;
  decisions: number;
  flops: number;
  showdowns: number;
}

/** Seeded numbers from 0 to 99, drawn before the clock starts so that only engines are timed. */
export class Dice {
  private readonly rolls: Uint8Array;
  private used = 0;

  constructor(seed: number) {
    const random = seededRandom(seed);
    this.rolls = new Uint8Array(ROLLS).map(() => random.below(100));
  }

  roll(): number {
    return this.rolls[this.used++ % ROLLS] ?? 0;
  }
}

/** Plays one more hand, shuffled afresh, with the button moved on and every stack refilled. */
export type PlayHand = (dice: Dice, tally: Tally) => void;

/** Per cent of decisions. The rest are checks and calls. */
const HABITS = {
  preFlop: { fold: 72, raise: 11 },
  facingBet: { fold: 45, raise: 10 },
  unopened: { fold: 0, raise: 35 },
};
const ALL_IN_PER_CENT_OF_RAISES = 4;

/**
 * A number is a raise to that total. The policy never sees cards and the stacks start equal, so
 * a seed plays the same hands in any engine, and none has a side pot, which poker-ts gets wrong.
 */
export function choose(situation: Situation, dice: Dice): 'fold' | 'match' | Chips {
  const { preFlop, facingBet, raise } = situation;
  const habit = !facingBet ? HABITS.unopened : preFlop ? HABITS.preFlop : HABITS.facingBet;
  const roll = dice.roll();
  if (roll < habit.fold) return 'fold';
  if (roll >= habit.fold + habit.raise || !raise) return 'match';
  if (dice.roll() < ALL_IN_PER_CENT_OF_RAISES) return raise.max;
  return Math.min(raise.max, raise.min + BIG_BLIND * (dice.roll() % 4));
}
