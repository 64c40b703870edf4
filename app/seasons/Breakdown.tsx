import type { ReactElement } from 'react';
import type { StoredAdjustment } from '../../db/seasons/adjustments';
import type { SeasonResult } from '../../db/seasons/breakdown';
import type { SeasonPlace } from '../../db/seasons/leaderboard';
import { nightTitle } from '../../engine/seasons/nights';
import profile from '../members/profile/PlayerProfile.module.css';
import { ButtonLink } from '../ui/Button';
import { formatCount, ordinal, plural } from '../ui/format/numbers';
import { DataTable, type Column } from '../ui/layout/DataTable';
import { EmptyState } from '../ui/layout/EmptyState';
import { PageHeader } from '../ui/layout/PageHeader';
import { Panel } from '../ui/layout/Panel';
import { Stat, Stats } from '../ui/layout/Stats';
import { PlayerName } from '../ui/PlayerName';
import { LocalTime } from '../ui/time/LocalTime';
import { Adjustments } from './Adjustments';
import { NamedLink } from './NamedLink';
import styles from './seasons.module.css';
import {
  bestOfWords,
  formatPoints,
  formatSeasonPlace,
  formatSignedPoints,
  multiplierWords,
} from './words';

export interface BreakdownPage extends SeasonPlace {
  results: SeasonResult[];
  adjustments: StoredAdjustment[];
}

const COLUMNS: Column<SeasonResult>[] = [
  {
    header: 'Event',
    grow: true,
    cell: ({ tournamentId, name, day, startedAt, multiplier }) => (
      <NamedLink
        to={tournamentId && `/tournaments/${tournamentId}`}
        name={tournamentId ? name : nightTitle({ name, day })}
      >
        {tournamentId ? <LocalTime at={startedAt} format="date" /> : 'Imported'}
        {multiplier !== 1 && ` · ${multiplierWords(multiplier)}`}
      </NamedLink>
    ),
  },
  {
    header: 'Place',
    numeric: true,
    cell: (result) => (
      <div className={profile.place}>
        {ordinal(result.place)} <small>of {formatCount(result.entries)}</small>
      </div>
    ),
  },
  { header: 'Points', numeric: true, cell: (result) => <ResultPoints {...result} /> },
];

function ResultPoints(result: SeasonResult): ReactElement {
  const { placePoints, knockoutPoints, knockouts, counted } = result;
  return (
    <div className={profile.place}>
      <b className={counted ? undefined : styles.dropped}>
        {formatPoints(placePoints + knockoutPoints)}
      </b>{' '}
      {knockoutPoints > 0 && (
        <small>
          {formatPoints(knockoutPoints)} for {plural(knockouts, 'knockout')}
        </small>
      )}{' '}
      {!counted && <small>Not counted</small>}
    </div>
  );
}

export function Breakdown({ season, standing, results, adjustments }: BreakdownPage): ReactElement {
  const ticket = season.status === 'closed' ? 'Won a ticket' : 'In line for a ticket';
  const { adjustment, playerId } = standing;
  return (
    <>
      <PageHeader
        title={<PlayerName player={{ ...standing, bot: false }} />}
        back={{ to: `/seasons/${season.id}`, label: season.name }}
        actions={<ButtonLink to={`/players/${playerId}`}>All results</ButtonLink>}
      >
        {bestOfWords(season)}
      </PageHeader>
      <Stats>
        <Stat label="Place" note={standing.qualified && ticket}>
          {formatSeasonPlace(standing)}
        </Stat>
        <Stat
          label="Points"
          accent
          note={adjustment !== 0 && `${formatSignedPoints(adjustment)} by adjustment`}
        >
          {formatPoints(standing.points)}
        </Stat>
        <Stat label="Events" note={plural(standing.wins, 'win')}>
          {formatCount(standing.played)}
        </Stat>
        <Stat label="Knockouts">{formatCount(standing.knockouts)}</Stat>
      </Stats>
      <Panel title="Results" flush>
        <DataTable
          label="Results"
          columns={COLUMNS}
          rows={results}
          rowKey={(result) => result.id}
          empty={<EmptyState title="No results in this season" />}
        />
      </Panel>
      {adjustments.length > 0 && (
        <Panel title="Adjustments" flush>
          <Adjustments adjustments={adjustments} />
        </Panel>
      )}
    </>
  );
}
