import { Form } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { Standing } from '../../db/tournaments/standings';
import type { PlayerRef } from '../../engine/tournament/player';
import { formatChips, ordinal } from '../ui/format/numbers';
import { TextField } from '../ui/forms/Fields';
import { DataTable, type Column } from '../ui/layout/DataTable';
import { EmptyState } from '../ui/layout/EmptyState';
import { Pager } from '../ui/layout/Pager';
import { Panel } from '../ui/layout/Panel';
import { PlayerName } from '../ui/PlayerName';
import { ActDialog } from './ActDialog';
import { FloorTables } from './FloorTables';
import type { FloorPage } from './load-floor.server';

/** Who is in: a list before the start, and the tables after it. */
export function FloorField(page: FloorPage): ReactElement {
  const { event, tables, players, unseated, search, paging, mutedIds } = page;
  const waiting = event.status === 'registering';
  return (
    <Panel
      flush
      title={waiting || unseated.length > 0 ? 'Players' : 'Tables'}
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
      {tables.length + players.length + unseated.length === 0 ? (
        <EmptyState title={search ? 'Nobody by that name' : 'Nobody is here yet'} />
      ) : waiting ? (
        <Players {...page} />
      ) : (
        <FloorTables tournamentId={event.id} tables={tables} mutedIds={mutedIds} />
      )}
      <Pager {...paging} />
      {unseated.length > 0 && <Unseated {...page} />}
      {page.waiters.length > 0 && <Waiters {...page} />}
    </Panel>
  );
}

function Players({ event, players }: FloorPage): ReactElement {
  const flight: Column<Standing>[] = event.days
    ? [{ header: 'Flight', numeric: true, cell: (player) => player.flight }]
    : [];
  return (
    <DataTable
      label="Registered players"
      rows={players}
      rowKey={({ entryId }) => entryId}
      columns={[
        { header: 'No.', cell: ({ row }) => row, numeric: true },
        { header: 'Player', cell: (player) => <PlayerName player={player} link />, grow: true },
        ...flight,
        {
          header: 'Unregister',
          hideHeader: true,
          cell: (player) => <Remove tournamentId={event.id} player={player} intent="unregister" />,
        },
      ]}
    />
  );
}

function Waiters({ waiters }: FloorPage): ReactElement {
  return (
    <DataTable
      label="Waiting list"
      rows={waiters.map((player, index) => ({ ...player, place: index + 1 }))}
      rowKey={({ playerId }) => playerId}
      columns={[
        {
          header: 'Waiting for a place',
          cell: (player) => <PlayerName player={player} link />,
          grow: true,
        },
        { header: 'In line', numeric: true, cell: ({ place }) => ordinal(place) },
      ]}
    />
  );
}

function Unseated({ event, unseated }: FloorPage): ReactElement {
  return (
    <DataTable
      label="Qualifiers and later flights"
      rows={unseated}
      rowKey={({ entryId }) => entryId}
      columns={[
        { header: 'Player', cell: (player) => <PlayerName player={player} link />, grow: true },
        { header: 'Flight', numeric: true, cell: ({ flight }) => flight },
        {
          header: 'Chips',
          numeric: true,
          cell: ({ stack }) => (stack === null ? 'To play' : formatChips(stack)),
        },
        {
          header: 'Remove',
          hideHeader: true,
          cell: (player) => (
            <Remove
              tournamentId={event.id}
              player={player}
              intent={player.stack === null ? 'unregister' : 'disqualify'}
            />
          ),
        },
      ]}
    />
  );
}

const REMOVALS = {
  unregister: ['Unregister', 'They get back what they paid, in the form that they paid it.'],
  disqualify: [
    'Disqualify',
    'All their chips leave play, and they cannot enter again. This cannot be undone.',
  ],
} as const;

function Remove(props: {
  tournamentId: string;
  player: PlayerRef;
  intent: keyof typeof REMOVALS;
}): ReactElement {
  const { player, ...act } = props;
  const [verb, consequence] = REMOVALS[act.intent];
  return (
    <ActDialog
      {...act}
      variant="quiet"
      label={
        <span>
          {verb}
          <span className="visually-hidden"> {player.name}</span>
        </span>
      }
      title={`${verb} ${player.name}?`}
      confirmLabel={`${verb} them`}
    >
      <input type="hidden" name="memberId" value={player.playerId} />
      <p>{consequence}</p>
    </ActDialog>
  );
}
