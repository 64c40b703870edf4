import { Link } from '@remix-run/react';
import type { ReactElement, ReactNode } from 'react';
import type { Page } from '../../../db/paging';
import type { EventPoints } from '../../../db/seasons/event-points';
import type { Standing } from '../../../db/tournaments/standings';
import { isInPerson } from '../../../engine/event/format';
import { seatTitle } from '../../in-person/words';
import { formatPoints } from '../../seasons/words';
import { useFrame } from '../../shell/use-frame';
import { Badge } from '../../ui/Badge';
import { ButtonLink } from '../../ui/Button';
import {
  formatChips,
  formatCount,
  formatCredits,
  formatPlace,
  tableInWords,
} from '../../ui/format/numbers';
import { TextField } from '../../ui/forms/Fields';
import { FilterForm } from '../../ui/forms/FilterForm';
import { CursorPager } from '../../ui/layout/CursorPager';
import { DataTable, type Column } from '../../ui/layout/DataTable';
import { EmptyState } from '../../ui/layout/EmptyState';
import { Pager } from '../../ui/layout/Pager';
import { Panel } from '../../ui/layout/Panel';
import { PlayerName } from '../../ui/PlayerName';
import { isInPlay, qualifyingDay, stillOpen } from '../listing-words';
import {
  STANDINGS_PER_PAGE,
  tablePath,
  type EventDetails,
  type EventPage,
} from '../page/event-page';
import { ExtrasLine } from '../page/ExtrasLine';
import { Stack } from './Stack';
import styles from './Standings.module.css';

const WORTH_SEARCHING = 15;

interface Props {
  event: EventDetails;
  standings: Page<Standing>;
  search: string;
  page: number;
  own: Standing | undefined;
  points: EventPage['points'];
}

export function Standings({ event, standings, search, page, own, points }: Props): ReactElement {
  const { viewer } = useFrame();
  const { rows } = standings;
  const ownPage = own && Math.ceil(own.row / STANDINGS_PER_PAGE);
  const notes = [
    rows.some((row) => isTied(row, rows)) &&
      (event.deal ? '= Tied.' : '= Tied: those players share the places’ prizes.'),
    isInPlay(event) && rows.some(isProvisional) && `* Provisional until ${stillOpen(event)}.`,
    points && `Points are for ${points.season}.`,
  ].filter(Boolean);

  return (
    <Panel flush>
      {(event.entries > WORTH_SEARCHING || search !== '') && (
        <FilterForm label="Players" className={styles.search}>
          <TextField
            name="q"
            type="search"
            label="Find a player"
            hideLabel
            placeholder="Find a player"
            autoComplete="off"
            defaultValue={search}
          />
          {ownPage !== undefined && (ownPage !== page || search !== '') && (
            <ButtonLink to={`?page=${ownPage}`} preventScrollReset>
              Find me
            </ButtonLink>
          )}
        </FilterForm>
      )}
      <DataTable
        label="Standings"
        columns={[...columnsOf(event, rows), ...(points ? [pointsColumn(points.scored)] : [])]}
        rows={rows}
        rowKey={(row) => row.entryId}
        highlight={(row) => row.playerId === viewer?.id}
        empty={<Nobody search={search} event={event} />}
      />
      {notes.length > 0 && <p className={styles.note}>{notes.join(' ')}</p>}
      {search ? (
        <CursorPager next={standings.next} firstLabel="First page" nextLabel="Next page" />
      ) : (
        <Pager page={page} total={event.entries} pageSize={STANDINGS_PER_PAGE} />
      )}
    </Panel>
  );
}

function Nobody({ search, event }: { search: string; event: EventDetails }): ReactElement {
  if (search) return <EmptyState title="Nobody by that name has entered" />;
  if (event.entries > 0) return <EmptyState title="There is nobody this far down" />;
  return event.registrationOpen ? (
    <EmptyState title="Nobody has registered yet">Be the first.</EmptyState>
  ) : (
    <EmptyState title="No entries" />
  );
}

/** One who is waiting for a later flight has none yet. */
function hasChips({ status, stack }: Standing): boolean {
  return status === 'playing' || status === 'qualified' || (status === 'waiting' && stack > 0);
}

function isProvisional(row: Standing): boolean {
  return row.place !== null && !row.final;
}

function isTied(row: Standing, rows: Standing[]): boolean {
  if (row.place === null) return false;
  return row.place !== row.row || rows.some((other) => other !== row && other.place === row.place);
}

function columnsOf(event: EventDetails, rows: Standing[]): Column<Standing>[] {
  const player: Column<Standing> = {
    header: 'Player',
    grow: true,
    cell: (row) => (
      <>
        <PlayerName player={row} link />
        <ExtrasLine event={event} entry={row} />
      </>
    ),
  };
  const unranked =
    event.status === 'cancelled' ? !rows.some((row) => row.final) : event.startedAt === null;
  if (unranked) {
    const count = (row: Standing) => <span className="muted">{formatCount(row.row)}</span>;
    return [{ header: 'No.', numeric: true, cell: count }, player];
  }

  const qualifying = qualifyingDay(event) !== null;
  const place: Column<Standing> = {
    header: isInPlay(event) && !isInPerson(event) ? 'Rank' : 'Place',
    numeric: true,
    cell: (row) =>
      (qualifying && !hasChips(row)) || (isInPerson(event) && row.place === null) ? null : (
        <span className={styles.rank} data-medal={row.final ? row.place : undefined}>
          {formatPlace(row.rank, isTied(row, rows)) + (isProvisional(row) ? '*' : '')}
        </span>
      ),
  };
  const exact = rows.some((row) => row.prizeCents % 100 !== 0);
  if (!isInPlay(event)) {
    return [place, player, { header: 'Prize', numeric: true, cell: (row) => outcome(row, exact) }];
  }
  if (isInPerson(event))
    return [
      place,
      player,
      { header: 'Seat', numeric: true, cell: (row) => <RealSeat event={event} row={row} /> },
    ];
  return [
    place,
    player,
    {
      header: 'Chips',
      numeric: true,
      cell: (row) =>
        // A stack that is kept for another day is not at these blinds.
        row.status === 'playing' ? (
          <Stack event={event} chips={row.stack} />
        ) : hasChips(row) ? (
          formatChips(row.stack)
        ) : (
          <span className="muted">{row.status === 'waiting' ? 'To play' : 'Out'}</span>
        ),
    },
    {
      header: 'Table or prize',
      hideHeader: true,
      numeric: true,
      cell: (row) =>
        row.status === 'playing' && row.table !== null ? (
          <Link to={tablePath(event.id, row.table)} className={styles.watch}>
            Watch
            <span className="visually-hidden">
              {' '}
              {row.name} at {tableInWords(row.table)}
            </span>
          </Link>
        ) : (
          outcome(row, exact)
        ),
    },
  ];
}

/** With the latest count of its chips, if there is one. */
function RealSeat({
  event,
  row: { table, seat, stack, status },
}: {
  event: EventDetails;
  row: Standing;
}): ReactElement {
  if (table === null || seat === null)
    return <span className="muted">{status === 'waiting' ? 'To come' : 'Out'}</span>;
  return (
    <>
      <p className="small">{seatTitle({ table, seat })}</p>
      <Stack event={event} chips={stack} />
    </>
  );
}

function pointsColumn(scored: EventPoints[]): Column<Standing> {
  return {
    header: 'Points',
    numeric: true,
    cell({ playerId, place }) {
      const score = scored.find((one) => one.playerId === playerId && one.place === place);
      return score && formatPoints(score.points);
    },
  };
}

function outcome(row: Standing, exact: boolean): ReactNode {
  if (row.status === 'qualified') return <Badge tone="good">Qualified</Badge>;
  if (row.seatWon) return <Badge tone="accent">Seat</Badge>;
  if (row.prizeCents > 0)
    return <b className={styles.prize}>{formatCredits(row.prizeCents, { exact })}</b>;
  return row.status === 'disqualified' && <Badge tone="danger">Disqualified</Badge>;
}
