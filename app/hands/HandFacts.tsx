import type { ReactElement } from 'react';
import type { StoredHand } from '../../db/hands/stored-hand';
import { tableName } from '../table/felt/look';
import { tableOf } from './steps';
import { GAME_WORDS } from '../tournaments/game-words';
import { formatBlinds } from '../ui/format/numbers';
import { LocalTime } from '../ui/time/LocalTime';

/** Where and when a hand was played, for the line under a title. */
export function HandFacts(props: { hand: StoredHand; entries: number }): ReactElement {
  const { id, record, startedAt } = props.hand;
  const table = tableName(tableOf(record), props.entries);
  const { game } = record.setup;
  return (
    <span className="small">
      {table && `${table} · `}
      {game && `${GAME_WORDS[game].short} · `}
      {formatBlinds(record.setup.stakes)} · Room hand #{id}
      <span className="wide-only">
        {' · '}
        <LocalTime at={startedAt} />
      </span>
    </span>
  );
}
