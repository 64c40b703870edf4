import type { ReactElement } from 'react';
import { useFrame } from '../shell/use-frame';
import { ButtonLink } from '../ui/Button';
import { DownloadLink } from '../ui/DownloadLink';
import { plural } from '../ui/format/numbers';
import { PageHeader } from '../ui/layout/PageHeader';
import { Panel } from '../ui/layout/Panel';
import { Tabs } from '../ui/layout/Tabs';
import { Notice } from '../ui/Notice';
import { ImportedNights } from './import/ImportedNights';
import { Leaderboard } from './standings/Leaderboard';
import type { SeasonPage } from './load.server';
import { SeasonBadge } from './SeasonBadge';
import { SeasonEvents } from './SeasonEvents';
import { SeasonRules } from './SeasonRules';
import styles from './seasons.module.css';
import { RaceChart } from './standings/RaceChart';
import { useLiveSeason } from './use-live-season';
import { formatPoints, formatSeasonDates, formatSeasonPlace } from './words';

export function SeasonDetail({ tab, ...page }: SeasonPage): ReactElement {
  const { season, players, own } = page;
  const { viewer } = useFrame();
  const closed = season.status === 'closed';
  const path = `/seasons/${season.id}`;
  useLiveSeason(!closed, players);

  return (
    <>
      <PageHeader
        title={season.name}
        back={{ to: '/seasons', label: 'Seasons' }}
        actions={
          <>
            <DownloadLink to={`${path}/standings.csv`}>Download CSV</DownloadLink>
            {viewer?.role === 'admin' && <ButtonLink to={`/admin${path}`}>Manage</ButtonLink>}
          </>
        }
      >
        <p className="row small">
          <SeasonBadge season={season} />
          {formatSeasonDates(season)} · {plural(players, 'player')}
        </p>
      </PageHeader>
      {own && (
        <Notice
          tone="accent"
          action={<ButtonLink to={`players/${own.playerId}`}>My points</ButtonLink>}
        >
          You {closed ? 'finished' : 'are'} {formatSeasonPlace(own)} with {formatPoints(own.points)}{' '}
          points{closed && own.qualified && ', and won a ticket to the final'}.
        </Notice>
      )}
      <div className={styles.layout}>
        <div className="stack">
          <Tabs
            label="Sections"
            tabs={[
              { to: '.', label: 'Leaderboard', current: tab.name === 'leaderboard' },
              { to: '?tab=race', label: 'Race', current: tab.name === 'race' },
              { to: '?tab=events', label: 'Events', current: tab.name === 'events' },
            ]}
          />
          {tab.name === 'leaderboard' && <Leaderboard {...page} {...tab} />}
          {tab.name === 'race' && (
            <RaceChart race={tab.race} players={players} viewerId={viewer?.id} />
          )}
          {tab.name === 'events' && (tab.events.rows.length > 0 || tab.nights.length === 0) && (
            <Panel flush>
              <SeasonEvents events={tab.events} />
            </Panel>
          )}
          {tab.name === 'events' && <ImportedNights nights={tab.nights} />}
        </div>
        <SeasonRules season={season} />
      </div>
    </>
  );
}
