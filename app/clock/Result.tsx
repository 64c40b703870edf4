import type { ReactElement } from 'react';
import type { Standing } from '../../db/tournaments/standings';
import type { PlayerRef } from '../../engine/tournament/player';
import type { NightView } from '../../engine/tournament/views/night-view';
import { formatCredits, ordinal } from '../ui/format/numbers';
import { PlayerName } from '../ui/PlayerName';
import styles from './NightBoard.module.css';

const PLACES_SHOWN = 9;

type Row = PlayerRef & Pick<Standing, 'entryId' | 'rank' | 'prizeCents' | 'seatWon'>;

export function Result({ rows, label = 'Result' }: { rows: Row[]; label?: string }): ReactElement {
  const exact = rows.some(({ prizeCents }) => prizeCents % 100 !== 0);
  return (
    <ol className={styles.result} aria-label={label}>
      {rows.slice(0, PLACES_SHOWN).map((row) => (
        <li key={row.entryId}>
          <span>{ordinal(row.rank)}</span> <PlayerName player={row} />{' '}
          <b>
            {row.seatWon ? 'Seat' : row.prizeCents > 0 && formatCredits(row.prizeCents, { exact })}
          </b>
        </li>
      ))}
    </ol>
  );
}

/** Play is over, so the clock has nothing more to say, though an undo would bring it back. */
export function UnconfirmedResult({ night }: { night: NightView }): ReactElement {
  const rows = (night.result ?? []).flatMap(({ place, ...won }) =>
    night.entries
      .filter(({ entryId }) => entryId === won.entryId)
      .map((entry) => ({ ...entry, ...won, rank: place })),
  );
  return <Result rows={rows} label="Provisional places" />;
}
