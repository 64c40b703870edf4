import { Link } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { Win } from '../../../db/lobby/highlights';
import { formatPoints } from '../../seasons/words';
import { useFrame } from '../../shell/use-frame';
import { Avatar } from '../../ui/Avatar';
import { Crown } from '../../ui/art/Crown';
import { formatPlace } from '../../ui/format/numbers';
import { PlayerName } from '../../ui/PlayerName';
import { NearTime } from '../../ui/time/LocalTime';
import type { SeasonRace } from './home';
import styles from './Honours.module.css';
import { winInWords } from './win-words';

export function SeasonLeaders({ season, rows }: SeasonRace): ReactElement {
  const { viewer } = useFrame();
  const most = Math.max(1, rows[0]?.points ?? 0);
  return (
    <section aria-label="Season leaders" className={styles.leaders}>
      <p className="eyebrow">{season.status === 'closed' ? 'Last season' : 'The season'}</p>
      <h2 className="display">{season.name}</h2>
      {rows.length === 0 ? (
        <p className="muted small">Nobody has scored yet.</p>
      ) : (
        <ol>
          {rows.map((row) => (
            <li
              key={row.playerId}
              aria-current={row.playerId === viewer?.id || undefined}
              style={{ '--share': `${Math.max(0, Math.round((100 * row.points) / most))}%` }}
            >
              <span className={styles.place} data-place={row.place}>
                {formatPlace(row.place, row.tied)}
              </span>
              <PlayerName player={{ ...row, bot: false }} />
              <b className="figures">
                {formatPoints(row.points)}
                <span className="visually-hidden"> points</span>
              </b>
            </li>
          ))}
        </ol>
      )}
      <Link to={`/seasons/${season.id}`}>Season standings</Link>
    </section>
  );
}

export function LastWinner(win: Win): ReactElement {
  const { winner, event } = win;
  return (
    <section aria-label="Last winner" className={styles.winner}>
      <span className={styles.portrait}>
        <Crown className={styles.crown} />
        <Avatar player={winner} size={60} />
      </span>
      <div>
        <p className="eyebrow">Last winner</p>
        <h2 className="display">
          <bdi>{winner.name}</bdi>
        </h2>
        <p className="muted small">{winInWords(win)}</p>
        <p className="muted small">
          <NearTime at={event.endedAt} /> · <Link to={`/tournaments/${event.id}`}>Podium</Link>
        </p>
      </div>
    </section>
  );
}
