import { Link } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { SeasonStanding } from '../../../db/seasons/leaderboard';
import type { Movement } from '../../../db/seasons/race';
import type { Season } from '../../../db/seasons/season';
import { nightTitle } from '../../../engine/seasons/nights';
import { STANDINGS_PER_PAGE } from '../../tournaments/page/event-page';
import standingsStyles from '../../tournaments/tabs/Standings.module.css';
import { Avatar } from '../../ui/Avatar';
import { Badge } from '../../ui/Badge';
import { ButtonLink } from '../../ui/Button';
import { formatCount, formatPlace } from '../../ui/format/numbers';
import { TextField } from '../../ui/forms/Fields';
import { FilterForm } from '../../ui/forms/FilterForm';
import { CursorPager } from '../../ui/layout/CursorPager';
import { DataTable, type Column } from '../../ui/layout/DataTable';
import { EmptyState } from '../../ui/layout/EmptyState';
import { Pager } from '../../ui/layout/Pager';
import { Panel } from '../../ui/layout/Panel';
import type { SeasonPage, SeasonTab } from '../load.server';
import styles from '../seasons.module.css';
import { formatPoints } from '../words';
import { MovementMark } from './MovementMark';

type Props = Omit<SeasonPage, 'tab'> & Extract<SeasonTab, { name: 'leaderboard' }>;

export function Leaderboard(props: Props): ReactElement {
  const { season, players, own, standings, movement, search, page } = props;
  const ownPage = own ? Math.ceil(own.row / STANDINGS_PER_PAGE) : page;
  return (
    <Panel flush>
      {(players > STANDINGS_PER_PAGE || search !== '') && (
        <FilterForm label="Leaderboard" className={standingsStyles.search}>
          <TextField
            hideLabel
            label="Find a player"
            placeholder="Find a player"
            type="search"
            name="q"
            defaultValue={search}
          />
          {ownPage !== page && <ButtonLink to={`?page=${ownPage}`}>Find me</ButtonLink>}
        </FilterForm>
      )}
      <DataTable
        label="Leaderboard"
        columns={columnsOf(season, movement)}
        rows={standings.rows}
        rowKey={(row) => row.playerId}
        highlight={(row) => row.playerId === own?.playerId}
        empty={
          players > 0 ? (
            <EmptyState title={search ? 'Nobody by that name' : 'There is nobody this far down'} />
          ) : (
            <EmptyState title="No points yet">
              They appear here the moment that an event which counts is over.
            </EmptyState>
          )
        }
      />
      {movement && standings.rows.length > 0 && (
        <p className={standingsStyles.note}>
          Arrows show the places won and lost in the last event ({nightTitle(movement.since)}) and
          by any adjustment since.
        </p>
      )}
      {season.status !== 'closed' && standings.rows.some((row) => row.qualified) && (
        <p className={standingsStyles.note}>Tickets are won only when the season closes.</p>
      )}
      {search ? (
        <CursorPager next={standings.next} firstLabel="First page" nextLabel="Next page" />
      ) : (
        <Pager page={page} total={players} pageSize={STANDINGS_PER_PAGE} />
      )}
    </Panel>
  );
}

function columnsOf(
  { id, status, knockoutPoints }: Season,
  movement: Movement | null,
): Column<SeasonStanding>[] {
  const count = (header: string, key: 'played' | 'wins' | 'knockouts'): Column<SeasonStanding> => ({
    header,
    numeric: true,
    wideOnly: true,
    cell: (row) => formatCount(row[key]),
  });
  return [
    {
      header: 'Place',
      numeric: true,
      cell: ({ place, tied }) => (
        <span className={standingsStyles.rank} data-medal={status === 'closed' ? place : undefined}>
          {formatPlace(place, tied)}
        </span>
      ),
    },
    {
      header: 'Player',
      grow: true,
      cell: ({ playerId, name, guest, place, qualified }) => (
        <div className={styles.player}>
          <Avatar player={{ playerId, name }} size={28} />
          <div className={styles.marked}>
            <Link to={`/seasons/${id}/players/${playerId}`}>
              <bdi>{name}</bdi>
            </Link>
            <span>
              {guest && <span className="muted small">guest</span>}
              {movement && <MovementMark from={movement.places[playerId]} to={place} />}
              {qualified && <Badge tone={status === 'closed' ? 'accent' : 'neutral'}>Ticket</Badge>}
            </span>
          </div>
        </div>
      ),
    },
    count('Events', 'played'),
    count('Wins', 'wins'),
    ...(knockoutPoints > 0 ? [count('Knockouts', 'knockouts')] : []),
    { header: 'Points', numeric: true, cell: (row) => <b>{formatPoints(row.points)}</b> },
  ];
}
