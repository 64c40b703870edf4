import { invariant, must } from '../invariant';
import type { Cents, Chips } from '../units';
import { apportion, sumOf } from './apportion';

/** A full table. The work doubles with each player, and the numbers double in length too. */
export const MAX_ICM_PLAYERS = 10;

/**
 * What each stack is worth by the Independent Chip Model (Malmuth-Harville): each place in turn goes
 * to one of the players not yet placed, with a chance in proportion to their chips. The prizes are
 * first place first. Odd cents go by largest fraction, then larger stack, then to the first listed.
 */
export function icmEquities(prizesCents: readonly Cents[], stacks: readonly Chips[]): Cents[] {
  invariant(stacks.length <= MAX_ICM_PLAYERS, 'ICM is for one table');
  invariant(prizesCents.length <= stacks.length, 'there is a prize for nobody');
  invariant(
    stacks.every((stack) => stack > 0),
    'a player has no chips',
  );
  const paid = prizesCents.slice(0, prizesCents.findLastIndex((cents) => cents > 0) + 1);
  const players = stacks.map((stack) => ({ stack, cents: 0 }));
  if (paid.length > 0) {
    const largestFirst = players.toSorted((a, b) => b.stack - a.stack);
    const chips = largestFirst.map(({ stack }) => BigInt(stack));
    const shares = apportion(sumOf(paid), scaledEquities(paid.map(BigInt), chips));
    largestFirst.forEach((player, index) => (player.cents = must(shares[index])));
  }
  return players.map(({ cents }) => cents);
}

/**
 * The equities, all multiplied by one whole number. The chance of the next place depends on who has
 * been placed and not on their order, so this visits sets of players, as bit masks.
 */
function scaledEquities(prizes: readonly bigint[], stacks: readonly bigint[]): bigint[] {
  const outside = (placed: number): number[] =>
    [...stacks.keys()].filter((player) => (placed & (1 << player)) === 0);
  const sets = Array.from({ length: 2 ** stacks.length }, (_, placed) => {
    const rest = outside(placed);
    const chips = rest.reduce((sum, player) => sum + must(stacks[player]), 0n);
    return { placed, rest, chips, prize: prizes[stacks.length - rest.length] };
  });

  // An order of finishing divides by fewer chips at each place, and so by none of these twice.
  // Starting from their product, every division below is exact.
  const divisors = new Set(sets.flatMap(({ chips, prize }) => (prize === undefined ? [] : chips)));
  const chances = sets.map(() => 0n);
  chances[0] = [...divisors].reduce((product, chips) => product * chips, 1n);

  const perChip = stacks.map(() => 0n);
  for (const { placed, rest, chips, prize } of sets) {
    if (prize === undefined) continue;
    const chancePerChip = must(chances[placed]) / chips;
    const prizePerChip = chancePerChip * prize;
    for (const player of rest) {
      const next = placed | (1 << player);
      chances[next] = must(chances[next]) + chancePerChip * must(stacks[player]);
      perChip[player] = must(perChip[player]) + prizePerChip;
    }
  }
  return stacks.map((stack, player) => stack * must(perChip[player]));
}
