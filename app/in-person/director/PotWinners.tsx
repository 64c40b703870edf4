import { useState, type ReactElement } from 'react';
import type { NightEntry } from '../../../engine/tournament/views/night-view';
import { Button } from '../../ui/Button';
import styles from './Director.module.css';

interface Props {
  among: NightEntry[];
  /** Entry ids. */
  atFirst?: string[];
  /** The button that sends the choice. */
  children: (by: string[]) => ReactElement;
}

export function PotWinners({ among, atFirst = [], children }: Props): ReactElement {
  const [chosen, setChosen] = useState(atFirst);
  // Another director may have recorded one of them as out, and their button has gone.
  const by = chosen.filter((id) => among.some(({ entryId }) => entryId === id));
  return (
    <>
      <p>Choose all who won the pot that knocked them out.</p>
      <div className={styles.choices}>
        {among.map(({ entryId, name }) => (
          <Button
            key={entryId}
            className={styles.act}
            aria-pressed={by.includes(entryId)}
            onClick={() =>
              setChosen(by.includes(entryId) ? by.filter((id) => id !== entryId) : [...by, entryId])
            }
          >
            <bdi>{name}</bdi>
          </Button>
        ))}
      </div>
      {children(by)}
    </>
  );
}
