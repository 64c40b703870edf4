import type { ReactElement } from 'react';
import type { Page } from '../../../db/paging';
import type { TableListing } from '../../../db/tournaments/seats';
import { isInPerson } from '../../../engine/event/format';
import { useFrame } from '../../shell/use-frame';
import { ButtonLink } from '../../ui/Button';
import { tableInWords, tableTitle } from '../../ui/format/numbers';
import { CursorPager } from '../../ui/layout/CursorPager';
import { EmptyState } from '../../ui/layout/EmptyState';
import { Panel } from '../../ui/layout/Panel';
import { PlayerName } from '../../ui/PlayerName';
import { qualifyingDay } from '../listing-words';
import { tablePath, type EventDetails } from '../page/event-page';
import { Stack } from './Stack';
import styles from './TableGrid.module.css';

export function TableGrid({
  event,
  tables,
}: {
  event: EventDetails;
  tables: Page<TableListing>;
}): ReactElement {
  const { viewer } = useFrame();
  return (
    <>
      {tables.rows.length === 0 && (
        <Panel flush>
          <EmptyState title="No tables are open">
            {event.status === 'registering' || qualifyingDay(event)
              ? 'Seats are drawn at the start.'
              : 'They have all closed.'}
          </EmptyState>
        </Panel>
      )}
      <div className={styles.grid}>
        {tables.rows.map(({ number, players }) => (
          <Panel
            key={number}
            title={tableTitle(number)}
            flush
            actions={
              !isInPerson(event) && (
                <ButtonLink
                  to={tablePath(event.id, number)}
                  aria-label={`Watch ${tableInWords(number)}`}
                >
                  Watch
                </ButtonLink>
              )
            }
          >
            <ul className={styles.players}>
              {players.map((player) => (
                <li key={player.seat} aria-current={player.playerId === viewer?.id || undefined}>
                  <span className="muted figures">{player.seat}</span>
                  <PlayerName player={player} />
                  <Stack event={event} chips={player.stack} />
                </li>
              ))}
            </ul>
          </Panel>
        ))}
      </div>
      <CursorPager next={tables.next} firstLabel="First tables" nextLabel="More tables" />
    </>
  );
}
