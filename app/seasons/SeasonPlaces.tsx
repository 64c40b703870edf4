import type { ReactElement } from 'react';
import type { SeasonPlace } from '../../db/seasons/leaderboard';
import { DataTable, type Column } from '../ui/layout/DataTable';
import { Panel } from '../ui/layout/Panel';
import { NamedLink } from './NamedLink';
import { formatPoints, formatSeasonDates, formatSeasonPlace } from './words';

const COLUMNS: Column<SeasonPlace>[] = [
  {
    header: 'Season',
    grow: true,
    cell: ({ season, standing }) => (
      <NamedLink to={`/seasons/${season.id}/players/${standing.playerId}`} name={season.name}>
        {formatSeasonDates(season)}
        {season.status !== 'closed' && ' · so far'}
      </NamedLink>
    ),
  },
  { header: 'Place', numeric: true, cell: ({ standing }) => <b>{formatSeasonPlace(standing)}</b> },
  { header: 'Points', numeric: true, cell: ({ standing }) => formatPoints(standing.points) },
];

export function SeasonPlaces({ places }: { places: SeasonPlace[] }): ReactElement {
  return (
    <Panel title="Seasons" flush>
      <DataTable label="Seasons" columns={COLUMNS} rows={places} rowKey={(row) => row.season.id} />
    </Panel>
  );
}
