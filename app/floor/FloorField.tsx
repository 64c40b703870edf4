import { Form } from '@remix-run/react';
import type { ReactElement } from 'react';
import { TextField } from '../ui/forms/Fields';
import { DataTable } from '../ui/layout/DataTable';
import { EmptyState } from '../ui/layout/EmptyState';
import { Pager } from '../ui/layout/Pager';
import { Panel } from '../ui/layout/Panel';
import { PlayerName } from '../ui/PlayerName';
import { ActDialog } from './ActDialog';
import { FloorTables } from './FloorTables';
import type { FloorPage } from './load-floor.server';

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
