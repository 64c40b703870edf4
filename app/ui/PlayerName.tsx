import { Link } from '@remix-run/react';
import type { ReactElement } from 'react';
import { Avatar } from './Avatar';
import styles from './PlayerName.module.css';

export interface PlayerNameProps {
  player: { name: string; bot: boolean; playerId?: string | null; byToken?: boolean };
  /** Links to the player's profile. */
  link?: boolean;
  /** With no avatar, for where a larger one is already on show. */
  plain?: boolean;
}

/** A long name is cut short, and the bot mark never is. */
export function PlayerName({ player, link, plain }: PlayerNameProps): ReactElement {
  const name = <bdi>{player.name}</bdi>;
  return (
    <span className={styles.player}>
      {!plain && <Avatar player={player} className={styles.avatar} />}
      {link && player.playerId ? (
        <Link to={`/players/${player.playerId}`} className={styles.name}>
          {name}
        </Link>
      ) : (
        <span className={styles.name}>{name}</span>
      )}
      {player.bot && <span className={styles.bot}> bot</span>}
      {player.byToken && (
        <span className={styles.bot} title="Plays by API token">
          {' '}
          API
        </span>
      )}
    </span>
  );
}
