import { Form } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { FloorPage } from '../../../admin/floor/load-floor.server';
import { DataTable } from '../../../ui/DataTable';
import { EmptyState } from '../../../ui/EmptyState';
import { TextField } from '../../../ui/Fields';
import { Pager } from '../../../ui/Pager';
import { Panel } from '../../../ui/Panel';
import { PlayerName } from '../../../ui/PlayerName';
import { ActDialog } from './ActDialog';
import { FloorTables } from './FloorTables';

/** Who is in: a list before the start, and the tables after it. */
export function FloorField(page: FloorPage): ReactElement {
  const { event, tables, players, search, paging, mutedIds } = page;
  const waiting = event.status === 'registering';
  return (
    <Panel
      flush
      title={waiting ? 'Players' : 'Tables'}
      actions={
        <Form role="search" preventScrollReset>
          <TextField
            hideLabel
            type="search"
            name="search"
            label="Find a player"
            placeholder="Find a player"
            defaultValue={search}
          />
        </Form>
      }
    >
      {tables.length + players.length === 0 ? (
        <EmptyState title={search ? 'Nobody by that name' : 'Nobody is here yet'} />
      ) : waiting ? (
        <Players {...page} />
      ) : (
        <FloorTables tournamentId={event.id} tables={tables} mutedIds={mutedIds} />
      )}
      <Pager {...paging} />
    </Panel>
  );
}

function Players({ event, players }: FloorPage): ReactElement {
  return (
    <DataTable
      label="Registered players"
      rows={players}
      rowKey={({ entryId }) => entryId}
      columns={[
        { header: 'No.', cell: ({ row }) => row, numeric: true },
        { header: 'Player', cell: (player) => <PlayerName player={player} link />, grow: true },
        {
          header: 'Unregister',
          hideHeader: true,
          cell: ({ name, playerId }) => (
            <ActDialog
              tournamentId={event.id}
              intent="unregister"
              variant="quiet"
              label={
                <span>
                  Unregister<span className="visually-hidden"> {name}</span>
                </span>
              }
              title={`Unregister ${name}?`}
              confirmLabel="Unregister them"
            >
              <input type="hidden" name="memberId" value={playerId} />
              <p>They get back what they paid, in the form that they paid it.</p>
            </ActDialog>
          ),
        },
      ]}
    />
  );
}
