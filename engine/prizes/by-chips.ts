import { invariant, must } from '../invariant';
import type { Cents, Chips } from '../units';
import { apportion, shareEqually, sumOf } from './apportion';

/**
 * Divides the remaining prizes, one for each stack and the highest first. Each player gets the
 * lowest, and the rest goes by chips, though nobody gets more than the highest.
 */
export function divideByChips(prizesCents: readonly Cents[], stacks: readonly Chips[]): Cents[] {
  invariant(prizesCents.length === stacks.length, 'there is one remaining prize for each stack');
  if (stacks.length === 0) return [];
  const lowest = must(prizesCents.at(-1));
  const highest = must(prizesCents[0]);
  const headroom = highest - lowest;

  const players = stacks.map((stack) => ({ stack, capped: false, cents: highest }));
  let restCents = sumOf(prizesCents) - lowest * stacks.length;
  let restChips = sumOf(stacks);
  // A capped player's excess raises the others' shares, so the cap is tried from the top down.
  for (const player of players.toSorted((a, b) => b.stack - a.stack)) {
    if (BigInt(restCents) * BigInt(player.stack) <= BigInt(headroom) * BigInt(restChips)) break;
    player.capped = true;
    restCents -= headroom;
    restChips -= player.stack;
  }

  const others = players.filter((player) => !player.capped);
  const weights = others.map((player) => player.stack);
  const shares =
    restChips > 0 ? apportion(restCents, weights) : shareEqually(restCents, others.length);
  others.forEach((player, index) => (player.cents = lowest + must(shares[index])));
  return players.map((player) => player.cents);
}
