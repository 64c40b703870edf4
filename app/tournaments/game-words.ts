/** The games in words. */

import type { Game } from '../../engine/event/kinds';
import {
  gameAt,
  isMixed,
  namesItsGame,
  rotationOf,
  type GameSettings,
} from '../../engine/event/rotation';

export const GAME_WORDS: Record<Game, { name: string; short: string; rules: string }> = {
  holdem: {
    name: 'No-limit hold’em',
    short: 'Hold’em',
    rules:
      'Two cards each, and the best five of those and the board win. You may bet all that you have.',
  },
  omaha: {
    name: 'Pot-limit Omaha',
    short: 'Omaha',
    rules:
      'Four cards each. A hand is exactly two of them with exactly three from the board. The largest bet is the pot.',
  },
  omaha_hi_lo: {
    name: 'Pot-limit Omaha hi-lo',
    short: 'Omaha hi-lo',
    rules:
      'Four cards each, of which a hand uses exactly two, and the largest bet is the pot. The best low takes half of each pot: five different ranks, eight or under, with the ace low. With no low, the high hand takes it all.',
  },
};

/** Each once, in the order of their first levels. */
export function gamesIn(event: GameSettings): Game[] {
  return [...new Set(rotationOf(event))];
}

export function gameTitle(event: GameSettings): string {
  if (!isMixed(event)) return GAME_WORDS[gameAt(event, 1)].name;
  const games = gamesIn(event).map((game) => GAME_WORDS[game].short);
  return `Mixed: ${games.join(', ')}`;
}

/** For a list of traits, where hold'em goes without saying. */
export function gameTrait(event: GameSettings): string | false {
  return namesItsGame(event) && gameTitle(event);
}

/** Such as "Level 3", or in a mixed event "Level 3, Omaha". */
export function levelTitle({ level, game }: { level: number; game?: Game }): string {
  return `Level ${level}${game ? `, ${GAME_WORDS[game].short}` : ''}`;
}
