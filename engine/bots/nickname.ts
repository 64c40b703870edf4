import { must } from '../invariant';

// The two lengths share no factor, so counting through both at once makes every pair.
const FIRST_WORDS = (
  'River Lucky Tight Loose Cold Wild Slow Snap Stone Sly Rusty Velvet Copper Silent Suited ' +
  'Nimble Patient Brass Dusty Midnight Pocket Steady Rainbow'
).split(' ');
const SECOND_WORDS = (
  'Rat Kicker Shark Gutshot Deuce Rock Limper Boat Wheel Trey Grinder Fox Cutoff Button Owl ' +
  'Straddle Badger Flush Chip Mule Bluff Heron Ante Otter Draw'
).split(' ');

/** A different name for each number from 0. */
export function nickname(index: number): string {
  const round = Math.floor(index / (FIRST_WORDS.length * SECOND_WORDS.length));
  const first = must(FIRST_WORDS[index % FIRST_WORDS.length]);
  const second = must(SECOND_WORDS[index % SECOND_WORDS.length]);
  return round === 0 ? `${first} ${second}` : `${first}${second}${round + 1}`;
}
