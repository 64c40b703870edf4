import type { ReactElement } from 'react';
import type { NightView } from '../../engine/tournament/views/night-view';
import { playersAtTable, seatTitle, type Seated } from '../in-person/words';
import { tableTitle } from '../ui/format/numbers';
import styles from './NightBoard.module.css';

const PAGE_MS = 8000;
const MOVES_AT_ONCE = 10;

/** What does not fit takes turns. The clock's tick draws it again. */
function inTurn<Item>(items: Item[], atOnce: number): Item[] {
  const page = Math.floor(performance.now() / PAGE_MS) % Math.ceil(items.length / atOnce);
  return items.slice(page * atOnce, (page + 1) * atOnce);
}

export function Seating(props: { night: NightView; tablesAtOnce: number }): ReactElement {
  const { night, tablesAtOnce } = props;
  return (
    <div className={styles.tables}>
      {inTurn(night.tables, tablesAtOnce).map((table) => (
        <section key={table} className={styles.card} aria-label={tableTitle(table)}>
          <h2>{tableTitle(table)}</h2>
          <div className={styles.seats}>
            {playersAtTable(night, table).map(({ seat, name }) => (
              <p key={seat}>
                <b>{seat}</b> <bdi>{name}</bdi>
              </p>
            ))}
          </div>
        </section>
      ))}
    </div>
  );
}

export function Moves({ players }: { players: Seated[] }): ReactElement {
  return (
    <section className={styles.moves} aria-label="Moves" data-many={players.length > 5}>
      <h2>New seats</h2>
      {inTurn(players, MOVES_AT_ONCE).map((player) => (
        <p key={player.entryId}>
          <bdi>{player.name}</bdi> <b>{seatTitle(player)}</b>
        </p>
      ))}
    </section>
  );
}
