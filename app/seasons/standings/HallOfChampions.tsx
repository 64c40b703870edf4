import { Link } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { Finisher, Honours } from '../../../db/seasons/champions';
import { Avatar } from '../../ui/Avatar';
import { ordinal, plural } from '../../ui/format/numbers';
import { EmptyState } from '../../ui/layout/EmptyState';
import { Panel } from '../../ui/layout/Panel';
import { formatPoints, formatSeasonDates } from '../words';
import styles from './champions.module.css';

const championsOf = ({ podium }: Honours): Finisher[] => podium.filter(({ place }) => place === 1);

export function HallOfChampions({ honours }: { honours: Honours[] }): ReactElement {
  if (honours.length === 0) {
    return (
      <Panel flush>
        <EmptyState title="No champions yet">
          A season’s winner comes here when it is closed.
        </EmptyState>
      </Panel>
    );
  }
  /** Counted up to and including the season at `index`. */
  const titlesOf = (playerId: string, index: number): number =>
    honours
      .slice(index)
      .flatMap(championsOf)
      .filter((one) => one.playerId === playerId).length;
  return (
    <ol className={styles.hall} aria-label="Champions">
      {honours.map((each, index) => (
        <Plaque key={each.season.id} {...each} titlesOf={(id) => titlesOf(id, index)} />
      ))}
    </ol>
  );
}

function Plaque(props: Honours & { titlesOf: (playerId: string) => number }): ReactElement {
  const { season, podium, titlesOf } = props;
  const champions = championsOf(props);
  const link = ({ playerId, name }: Finisher): ReactElement => (
    <Link to={`/seasons/${season.id}/players/${playerId}`}>
      <bdi>{name}</bdi>
    </Link>
  );
  return (
    <li className={styles.plaque}>
      <header>
        <h2>
          <Link to={`/seasons/${season.id}`}>{season.name}</Link>
        </h2>
        <p className="muted small">{formatSeasonDates(season)}</p>
      </header>
      {champions.map((champion) => {
        const { playerId, points, wins, played } = champion;
        const titles = titlesOf(playerId);
        return (
          <div key={playerId} className={styles.champion}>
            <Avatar player={champion} size={88} />
            <p className={styles.title}>
              {champions.length > 1 ? 'Joint champion' : 'Champion'}
              {titles > 1 && ` · ${ordinal(titles)} title`}
            </p>
            <p className={styles.name}>{link(champion)}</p>
            <p className="muted small">
              {formatPoints(points)} points · {plural(wins, 'win')} in {plural(played, 'event')}
            </p>
          </div>
        );
      })}
      {podium.length > champions.length && (
        <ul className={styles.others}>
          {podium.slice(champions.length).map((other) => (
            <li key={other.playerId}>
              <span className="muted">{ordinal(other.place)}</span>
              <Avatar player={other} size={28} />
              {link(other)}
              <span className="figures muted">{formatPoints(other.points)}</span>
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}
