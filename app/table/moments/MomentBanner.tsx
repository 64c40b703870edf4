import type { ReactElement } from 'react';
import { Avatar } from '../../ui/Avatar';
import { Crown } from '../../ui/art/Crown';
import styles from './MomentBanner.module.css';
import type { Moment } from './moments';

/** It fills its parent. */
export function MomentBanner({ moment }: { moment: Moment }): ReactElement {
  const { kind, title, text, player } = moment;
  return (
    <div key={text} className={styles.banner} data-moment={kind}>
      {player && <Avatar player={player} className={styles.face} />}
      {kind === 'final-table' && <Crown className={styles.emblem} />}
      {kind === 'bubble' && <span className={styles.bubble} />}
      <p>
        <b>{title}</b> <span>{text}</span>
      </p>
    </div>
  );
}
