import type { ReactElement } from 'react';
import { GAMES } from '../../engine/event/kinds';
import { GAME_WORDS } from './game-words';

/** For a `select`. */
export function GameOptions({ words }: { words: 'name' | 'short' }): ReactElement[] {
  return GAMES.map((game) => (
    <option key={game} value={game}>
      {GAME_WORDS[game][words]}
    </option>
  ));
}
