/** Starting stacks that a chip set can cover, chip by chip. */
import type { Chips } from '../units';
import { worthOf, type ChipSet, type Pile } from './chip-set';

export interface Crowd {
  entries: number;
  /** Rebuys, add-ons and re-entries in all, each of a starting stack. */
  rebuys: number;
}

export interface StackPlan {
  startingStack: Chips;
  /** What each player is given, smallest first. */
  stack: Pile[];
  /** What each rebuy is given. Empty if there are none. */
  rebuy: Pile[];
  /** The chips of the set that this event uses: those that its smallest can make change for. */
  inUse: ChipSet;
  /** The values that could become the smallest in play, after the stack's own. */
  laterUnits: Chips[];
}

/** From the smallest chip up: enough to post blinds with, and few enough to count at a glance. */
const USUAL_COUNTS = [10, 8, 4, 6];
const USUAL_OF_LARGER = 3;
const FEWEST_SMALLEST = 3;
const MOST_OF_A_KIND = 40;
/** The smallest chip is an opening small blind, which leaves this many big blinds. */
const DEPTHS = { usual: 100, least: 20 };
/** An odd set, such as 7s and 91s, must not keep the search going. */
const MOST_STEPS = 200;
const MOST_PROPOSALS = 6;
const ROUND_STACKS = [1, 2, 3, 4, 5].flatMap((power) =>
  [10, 12, 15, 20, 25, 30, 40, 50, 60, 75, 80].map((step) => step * 10 ** power),
);

/** Null if the set cannot give everybody exactly this stack. */
export function planStacks(set: ChipSet, startingStack: Chips, crowd: Crowd): StackPlan | null {
  const units = set
    .map(({ value }) => value)
    .filter((value) => 2 * value * DEPTHS.least <= startingStack);
  const deep = units.filter((value) => 2 * value * DEPTHS.usual <= startingStack);
  for (const unit of [...deep.toReversed(), ...units.slice(deep.length)]) {
    const inUse = set.filter(({ value }) => value % unit === 0);
    const dealt = deal(inUse, startingStack, crowd);
    if (!dealt) continue;
    return { startingStack, ...dealt, inUse, laterUnits: laterUnits(inUse, startingStack, crowd) };
  }
  return null;
}

/** The wished stack if the set covers it, and a few round ones that it does, nearest to the wish first. */
export function proposeStacks(set: ChipSet, wished: Chips, crowd: Crowd): StackPlan[] {
  const distance = (stack: Chips): number => Math.abs(Math.log(stack / wished));
  const plans: StackPlan[] = [];
  for (const stack of [...new Set([wished, ...ROUND_STACKS])].sort(
    (a, b) => distance(a) - distance(b),
  )) {
    const plan = planStacks(set, stack, crowd);
    if (plan && plans.push(plan) === MOST_PROPOSALS) break;
  }
  return plans;
}

function deal(
  set: ChipSet,
  amount: Chips,
  { entries, rebuys }: Crowd,
): Pick<StackPlan, 'stack' | 'rebuy'> | null {
  const shareOf = (piles: Pile[], among: number): Pile[] =>
    piles.map((pile) => ({ ...pile, count: Math.floor(pile.count / among) }));
  const playable = (among: number): Pile[] | null =>
    makeUp(
      amount,
      shareOf(set, among),
      (index) => USUAL_COUNTS[index] ?? USUAL_OF_LARGER,
      FEWEST_SMALLEST,
    );

  const stack = playable(entries);
  if (!stack || rebuys === 0) return stack && { stack, rebuy: [] };
  // A rebuy takes large chips, since there is change on the table.
  const rebuy = makeUp(amount, shareOf(leftOf(set, stack, entries), rebuys), () => 0, 0);
  if (rebuy) return { stack, rebuy };
  const forAll = playable(entries + rebuys);
  return forAll && { stack: forAll, rebuy: forAll };
}

/** What the set has left when this stack has been given out so many times. */
export function leftOf(set: ChipSet, stack: Pile[], times: number): ChipSet {
  return set.map((pile) => {
    const given = stack.find(({ value }) => value === pile.value)?.count ?? 0;
    return { ...pile, count: pile.count - given * times };
  });
}

/** Exactly `amount` out of `most`, with each count as near to the usual as the larger chips allow. */
function makeUp(
  amount: Chips,
  most: Pile[],
  usual: (index: number) => number,
  fewest: number,
): Pile[] | null {
  const piles = most.map((pile) => ({ ...pile, count: Math.min(pile.count, MOST_OF_A_KIND) }));
  const failed = new Set<string>();
  function from(index: number, left: Chips): Pile[] | null {
    const pile = piles[index];
    if (left === 0) return [];
    if (!pile || failed.has(`${index} ${left}`) || failed.size > MOST_STEPS) return null;
    const larger = worthOf(piles.slice(index + 1));
    const step = piles.slice(index + 1).reduce((common, { value }) => gcd(common, value), 0) || 1;
    const counts = Array.from({ length: pile.count + 1 }, (_, count) => count)
      .filter(
        (count) =>
          (index > 0 || count >= fewest) &&
          left >= count * pile.value &&
          left <= count * pile.value + larger,
      )
      .filter((count) => (left - count * pile.value) % step === 0)
      .sort((a, b) => Math.abs(a - usual(index)) - Math.abs(b - usual(index)));
    for (const count of counts) {
      const rest = from(index + 1, left - count * pile.value);
      if (rest) return count > 0 ? [{ ...pile, count }, ...rest] : rest;
    }
    failed.add(`${index} ${left}`);
    return null;
  }
  return from(0, amount);
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/**
 * A chip can become the smallest if every larger one changes into it, there are enough of it to go
 * round, and it and the larger ones are worth all the chips in play.
 */
function laterUnits(inUse: ChipSet, startingStack: Chips, { entries, rebuys }: Crowd): Chips[] {
  return inUse.flatMap(({ value: unit, count }, index) => {
    const kept = inUse.slice(index);
    const fits =
      index > 0 &&
      count >= Math.min(2 * entries, 20) &&
      kept.every(({ value }) => value % unit === 0) &&
      worthOf(kept) >= (entries + rebuys) * startingStack;
    return fits ? unit : [];
  });
}
