import type { ReactElement } from 'react';
import { gameAt, isMixed, namesItsGame, type GameSettings } from '../../../engine/event/rotation';
import { Panel } from '../../ui/layout/Panel';
import { GAME_WORDS, gamesIn } from '../game-words';

/** How to play, for somebody who knows only hold'em. */
export function GamePanel({ event }: { event: GameSettings }): ReactElement | null {
  if (!namesItsGame(event)) return null;
  return (
    <Panel title={isMixed(event) ? 'The games' : 'The game'}>
      {isMixed(event) && <p>The game changes with the level, from each table’s next hand.</p>}
      {gamesIn(event).map((game) => (
        <p key={game}>
          <b>{GAME_WORDS[game].name}.</b> {GAME_WORDS[game].rules}
        </p>
      ))}
    </Panel>
  );
}

/** Goes under a level's blinds, in a mixed event. */
export function LevelGame({
  event,
  level,
}: {
  event: GameSettings;
  level: number;
}): ReactElement | null {
  if (!isMixed(event)) return null;
  return <div className="muted small">{GAME_WORDS[gameAt(event, level)].short}</div>;
}
