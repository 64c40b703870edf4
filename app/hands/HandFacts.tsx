import type { ReactElement } from 'react';
import type { StoredHand } from '../../db/hands/stored-hand';
import { GAME_WORDS } from '../tournaments/game-words';
import { formatBlinds, tableTitle } from '../ui/format/numbers';
import { LocalTime } from '../ui/time/LocalTime';

/** Where and when a hand was played, for the line under a title. */
export function HandFacts({ hand: { id, record, startedAt } }: { hand: StoredHand }): ReactElement {
  const { game } = record.setup;
  return (
    <span className="small">
      {tableTitle(record.table)} · {game && `${GAME_WORDS[game].short} · `}
      {formatBlinds(record.setup.stakes)} · Room hand #{id}
      <span className="wide-only">
        {' · '}
        <LocalTime at={startedAt} />
      </span>
    </span>
  );
}
