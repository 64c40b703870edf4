import type { ReactElement } from 'react';
import { useFrame } from '../../shell/use-frame';
import styles from './Cloth.module.css';

/** The bare table, with the club's logo and name on it. */
export function Cloth({ final }: { final: boolean }): ReactElement {
  const { club } = useFrame();
  return (
    <>
      <div className={styles.rail} data-final={final}>
        <div className={styles.cloth} />
      </div>
      <div className={styles.print} data-words={final ? 'Final table' : club.name} aria-hidden>
        {club.logoUrl && <img src={club.logoUrl} alt="" draggable={false} />}
      </div>
    </>
  );
}
