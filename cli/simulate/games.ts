import { GAMES, type Game } from '../../engine/event/kinds';
import { LONGEST_ROTATION } from '../../engine/event/rotation';
import type { SimulationSettings } from '../../engine/simulation/simulation';
import { UserError } from '../../runtime/user-error';

/** One game, or several parted by commas for a mixed event. */
export function readGames(flag: string): NonNullable<SimulationSettings['games']> {
  const rotation = flag.split(',').map((word) => word.trim().replaceAll('-', '_'));
  const [game = 'holdem'] = rotation.filter(isGame);
  if (!rotation.every(isGame) || rotation.length > LONGEST_ROTATION) {
    throw new UserError(
      `--game must be one of ${GAMES.join(', ').replaceAll('_', '-')}, or up to ${LONGEST_ROTATION} parted by commas.`,
    );
  }
  return new Set(rotation).size > 1 ? { game: 'mixed', rotation } : { game, rotation: [] };
}

function isGame(word: string): word is Game {
  return GAMES.some((game) => game === word);
}
