import { seededRandom } from '../../../../engine/cards/seeded-random';
import type { Rules } from '../../../../engine/event/rules';

const GAMES: Pick<Rules, 'game' | 'rotation'>[] = [
  { game: 'omaha', rotation: [] },
  { game: 'omaha_hi_lo', rotation: [] },
  { game: 'mixed', rotation: ['omaha_hi_lo', 'holdem', 'omaha'] },
];

/** One seed in ten plays each of these. It has a draw of its own, so it meets every other choice. */
export function gamesFor(seed: number): Partial<Rules> {
  return GAMES[seededRandom(seed ^ 0x0a4a).below(10)] ?? {};
}
