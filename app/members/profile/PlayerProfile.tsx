import { Link } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { Career, Result } from '../../../db/members/results';
import type { Page } from '../../../db/paging';
import type { SeasonPlace } from '../../../db/seasons/leaderboard';
import { FORMER_MEMBER } from '../../../engine/members/names';
import type { Note } from '../../../engine/notes/note';
import type { PlayerRef } from '../../../engine/tournament/player';
import type { Cents } from '../../../engine/units';
import { NoteEditor } from '../../notes/NoteEditor';
import { SeasonPlaces } from '../../seasons/SeasonPlaces';
import { useFrame } from '../../shell/use-frame';
import { Avatar } from '../../ui/Avatar';
import { Badge } from '../../ui/Badge';
import { ButtonLink } from '../../ui/Button';
import {
  formatCount,
  formatCredits,
  formatSignedCredits,
  ordinal,
  plural,
} from '../../ui/format/numbers';
import { CursorPager } from '../../ui/layout/CursorPager';
import { DataTable, type Column } from '../../ui/layout/DataTable';
import { EmptyState } from '../../ui/layout/EmptyState';
import { PageHeader } from '../../ui/layout/PageHeader';
import { Panel } from '../../ui/layout/Panel';
import { Stat, Stats } from '../../ui/layout/Stats';
import { PlayerName } from '../../ui/PlayerName';
import { LocalTime } from '../../ui/time/LocalTime';
import styles from './PlayerProfile.module.css';
import { ProfitChart } from './ProfitChart';

export interface Profile {
  player: PlayerRef & { joinedAt: number; guest: boolean };
  career: Career;
  results: Page<Result>;
  totals: Cents[];
  seasons: SeasonPlace[];
  /** The viewer's own note on this player, where they can have one. */
  note: Note | null;
}

const COLUMNS: Column<Result>[] = [
  {
    header: 'Tournament',
    grow: true,
    cell: ({ tournamentId, name, startedAt }) => (
      <Link to={`/tournaments/${tournamentId}`} className={styles.event}>
        {name}
        <small>
          <LocalTime at={startedAt} format="date" />
        </small>
      </Link>
    ),
  },
  {
    header: 'Place',
    numeric: true,
    cell: ({ place, entries, disqualified }) => (
      <div className={styles.place}>
        <b>{ordinal(place)}</b>{' '}
        <small>{disqualified ? 'disqualified' : `of ${formatCount(entries)}`}</small>
      </div>
    ),
  },
  {
    header: 'Cost',
    numeric: true,
    wideOnly: true,
    cell: ({ costCents }) => formatCredits(costCents, { exact: true }),
  },
  {
    header: 'Prize',
    numeric: true,
    cell: ({ prizeCents, seatWon, bountiesCents, inCredits }) => (
      <>
        {!inCredits && <span className="muted small">No credits</span>}
        {seatWon ? (
          <Badge tone="accent">Seat</Badge>
        ) : (
          prizeCents > 0 && (
            <b className={styles.prize}>{formatCredits(prizeCents, { exact: true })}</b>
          )
        )}
        {bountiesCents > 0 && (
          <p className="muted small">{formatCredits(bountiesCents, { exact: true })} in bounties</p>
        )}
      </>
    ),
  },
];

export function PlayerProfile({
  player,
  career,
  results,
  totals,
  seasons,
  note,
}: Profile): ReactElement {
  const { viewer } = useFrame();
  const own = viewer?.id === player.playerId;
  return (
    <>
      <PageHeader
        title={
          <span className={styles.title}>
            <Avatar player={player} size={64} />
            <PlayerName player={player} plain />
          </span>
        }
        actions={
          own ? (
            <>
              <ButtonLink to="/account/avatar">Change avatar</ButtonLink>
              <ButtonLink to="/account">Account settings</ButtonLink>
            </>
          ) : (
            viewer &&
            !player.bot &&
            !player.guest &&
            player.name !== FORMER_MEMBER && (
              <>
                <ButtonLink to={`/my-game/opponents/${player.playerId}`}>
                  My record against them
                </ButtonLink>
                <ButtonLink to={`/reports/new?member=${player.playerId}`}>
                  Report this player
                </ButtonLink>
              </>
            )
          )
        }
      >
        {player.bot ? 'A house bot' : player.guest ? 'A guest' : 'A member'} since{' '}
        <LocalTime at={player.joinedAt} format="date" />
      </PageHeader>
      {career.events > 0 && (
        <>
          <Stats>
            <Stat label="Profit" accent note={`On ${formatCredits(career.spentCents)} paid in`}>
              {formatSignedCredits(career.wonCents - career.spentCents)}
            </Stat>
            <Stat label="Winnings" note={`Best prize ${formatCredits(career.bestPrizeCents)}`}>
              {formatCredits(career.wonCents)}
            </Stat>
            <Stat label="Tournaments" note={plural(career.cashes, 'cash', 'cashes')}>
              {formatCount(career.events)}
            </Stat>
            <Stat label="Wins">{formatCount(career.wins)}</Stat>
          </Stats>
          <Panel title="Profit">
            <ProfitChart totals={totals} />
          </Panel>
        </>
      )}
      {viewer && note && (
        <Panel title="Your note">
          <NoteEditor
            key={player.playerId}
            authorId={viewer.id}
            playerId={player.playerId}
            stored={note}
          />
        </Panel>
      )}
      {seasons.length > 0 && <SeasonPlaces places={seasons} />}
      <Panel title="Results" flush>
        <DataTable
          label="Results"
          columns={COLUMNS}
          rows={results.rows}
          rowKey={(result) => result.entryOrder}
          empty={
            <EmptyState
              title="No results yet"
              action={
                own && (
                  <ButtonLink to="/" variant="primary">
                    Find a tournament
                  </ButtonLink>
                )
              }
            >
              A finish is listed here once its place is final.
            </EmptyState>
          }
        />
        <CursorPager next={results.next} />
      </Panel>
    </>
  );
}
